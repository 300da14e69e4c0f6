import type { JSONReport, JSONReportSuite } from '@playwright/test/reporter';

export interface Results {
  readonly passed: number;
  /** The names of what failed, and of what was skipped with the reason. */
  readonly failed: readonly string[];
  readonly skipped: readonly string[];
}

export interface JestReport {
  readonly testResults: readonly {
    readonly name: string;
    readonly status: string;
    readonly assertionResults: readonly { readonly fullName: string; readonly status: string }[];
  }[];
}

export function resultsOfJest({ testResults: files }: JestReport): Results {
  const tests = files.flatMap((file) => file.assertionResults);
  const named = (isWanted: (status: string) => boolean): string[] =>
    tests.filter((test) => isWanted(test.status)).map((test) => test.fullName);
  // A file that can't be loaded fails with no test to show for it.
  const broken = files.filter((file) => file.status === 'failed' && file.assertionResults.length === 0);
  return {
    passed: named((status) => status === 'passed').length,
    failed: [...named((status) => status === 'failed'), ...broken.map((file) => file.name)],
    skipped: named((status) => status !== 'passed' && status !== 'failed'),
  };
}

const specsOf = (suite: JSONReportSuite): JSONReportSuite['specs'] => [
  ...suite.specs,
  ...(suite.suites ?? []).flatMap(specsOf),
];

export function resultsOfPlaywright({ suites }: JSONReport): Results {
  const tests = suites.flatMap(specsOf).flatMap((spec) =>
    spec.tests.map(({ status, annotations }) => {
      const reason = annotations.find((note) => note.type === 'skip')?.description;
      return { status, name: `${spec.file}: ${spec.title}${reason ? ` (${reason})` : ''}` };
    }),
  );
  const named = (...statuses: string[]): string[] =>
    tests.filter((test) => statuses.includes(test.status)).map((test) => test.name);
  return { passed: named('expected').length, failed: named('unexpected', 'flaky'), skipped: named('skipped') };
}

/** The last lines of a run. When `isStrict`, whatever was skipped has failed. */
export function summarise(all: readonly Results[], isStrict: boolean): { lines: string[]; isGood: boolean } {
  const passed = all.reduce((sum, results) => sum + results.passed, 0);
  const failed = all.flatMap((results) => results.failed);
  const skipped = all.flatMap((results) => results.skipped);
  const failures = failed.length + (isStrict ? skipped.length : 0);
  const lines = [
    ...failed.map((name) => `Failed: ${name}`),
    ...skipped.map((name) => `${isStrict ? 'Skipped, which CI counts as failed' : 'Skipped'}: ${name}`),
    `${passed} passed, ${failures} failed${skipped.length > 0 && !isStrict ? `, ${skipped.length} skipped` : ''}`,
  ];
  return { lines, isGood: failures === 0 && passed > 0 };
}
