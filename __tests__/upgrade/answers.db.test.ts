/** Every request that a release took gets the answer that it got then, with fields only added. */
import fs from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { TABLE_REFUSALS } from '@/lib/games/table';
import { fileOf, pathOf, releases } from './dumps';
import { playScenes } from './scenes';
import { openSite } from './site';

jest.mock('next/headers', () => ({ cookies: jest.fn(), headers: jest.fn() }));
// What is left for after the answer includes the sweep, which would close the dump's games as abandoned.
jest.mock('next/server', () => ({ ...jest.requireActual('next/server'), after() {} }));

const recordingOf = (release: string) => pathOf(`${release}.answers.jsonl.gz`);
const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** Today's answer without the fields that the old one lacks. Arrays keep their length. */
function withoutNewFields(today, old) {
  if (Array.isArray(today) && Array.isArray(old)) return today.map((item, index) => withoutNewFields(item, old[index]));
  if (!isObject(today) || !isObject(old)) return today;
  return Object.fromEntries(Object.keys(old).map((key) => [key, withoutNewFields(today[key], old[key])]));
}

function compare(release: string) {
  const lines = gunzipSync(fs.readFileSync(recordingOf(release)))
    .toString()
    .split('\n');
  const recorded = lines.map((line, index) => ({ line: index + 1, ...JSON.parse(line) }));
  let take;
  beforeAll(async () => void (take = await openSite(release)));
  afterAll(() => jest.restoreAllMocks());

  test.each([...new Set(recorded.map(({ scene }) => scene))])('%s', async (name) => {
    // A scene is taken to its end even after a difference, so that the next starts from the right place.
    const taken = [];
    for (const { line, step, answer } of recorded.filter(({ scene }) => scene === name)) {
      taken.push({ where: `line ${line}: ${JSON.stringify(step)}`, old: answer, today: await take(step) });
    }
    for (const { where, old, today } of taken)
      expect({ [where]: withoutNewFields(today, old) }).toEqual({ [where]: old });
  });
}

async function record(release: string) {
  const take = await openSite(release);
  const recorded = [];
  await playScenes(JSON.parse(fileOf(`${release}.json`)), async (scene, step) => {
    const answer = await take(step);
    recorded.push({ scene, step, answer });
    return answer?.body;
  });
  jest.restoreAllMocks();
  // No scene can fill a disk.
  const refusals = new Set(['disk-full', ...recorded.map(({ answer }) => answer?.body?.refusal)]);
  expect(TABLE_REFUSALS.filter((refusal) => !refusals.has(refusal))).toEqual([]);
  const text = recorded.map((line) => JSON.stringify(line)).join('\n');
  fs.writeFileSync(recordingOf(release), gzipSync(text, { level: 9 }), { flag: 'wx' });
}

// `make-dump.ts` sets this for a new release.
const { RECORD_ANSWERS } = process.env;
if (RECORD_ANSWERS) test('the scenes meet every refusal, and are recorded', () => record(RECORD_ANSWERS));
else describe.each(releases)('the answers of version %s', compare);
