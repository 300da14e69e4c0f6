import { resultsOfJest, resultsOfPlaywright, summarise } from '@/scripts/checks/results';

test('a Jest file that cannot be loaded is a failure', () => {
  const assertionResults = ['passed', 'failed', 'pending'].map((status) => ({ fullName: `a ${status} test`, status }));
  const testResults = [
    { name: 'one.test.ts', status: 'failed', assertionResults },
    { name: 'broken.test.ts', status: 'failed', assertionResults: [] },
  ];
  expect(resultsOfJest({ testResults })).toEqual({
    passed: 1,
    failed: ['a failed test', 'broken.test.ts'],
    skipped: ['a pending test'],
  });
});

test('a skipped journey is named with its reason', () => {
  const spec = (title, status, annotations = []) => ({ file: 'a.spec.ts', title, tests: [{ status, annotations }] });
  const nested = { specs: [spec('pooled', 'skipped', [{ type: 'skip', description: 'install PgBouncer' }])] };
  const suites = [{ specs: [spec('plays', 'expected'), spec('breaks', 'unexpected')], suites: [nested] }];
  expect(resultsOfPlaywright({ suites })).toEqual({
    passed: 1,
    failed: ['a.spec.ts: breaks'],
    skipped: ['a.spec.ts: pooled (install PgBouncer)'],
  });
});

test('a skip is named in the last lines, and fails only in CI', () => {
  const all = [{ passed: 2, failed: [], skipped: ['the journeys'] }];
  expect(summarise(all, false)).toEqual({
    lines: ['Skipped: the journeys', '2 passed, 0 failed, 1 skipped'],
    isGood: true,
  });
  expect(summarise(all, true)).toEqual({
    lines: ['Skipped, which CI counts as failed: the journeys', '2 passed, 1 failed'],
    isGood: false,
  });
});

test('a run of no tests is not a good one', () => expect(summarise([], false).isGood).toBe(false));
