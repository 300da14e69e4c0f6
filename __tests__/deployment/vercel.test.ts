import fs from 'node:fs';
import path from 'node:path';
import { databaseUrl } from '@/db/environment';
import { authSecret } from '@/lib/accounts/secret';
import { eventStream } from '@/lib/live/event-stream';
import manifest from '@/package.json';
import vercel from '@/vercel.json';

const HOBBY_SECONDS = 300;
const guide = fs.readFileSync('docs/deployment.md', 'utf8');

afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

test('every route that streams, and no other, is told of a disconnect', () => {
  const streaming = fs
    .readdirSync('app', { recursive: true })
    .map((name) => path.posix.join('app', ...name.split(path.sep)))
    .filter((file) => file.endsWith('/route.ts') && fs.readFileSync(file, 'utf8').includes('eventStream('));
  const told = Object.keys(vercel.functions).filter((pattern) => vercel.functions[pattern].supportsCancellation);
  // The keys are globs, in which brackets would mean something else.
  expect(told.sort()).toEqual(streaming.map((file) => file.replace(/\[\w+\]/g, '*')).sort());
});

test('a stream ends itself before a function on the free plan is stopped', async () => {
  const limits = Object.values(vercel.functions).map(({ maxDuration }) => maxDuration);
  expect(Math.max(...limits)).toBeLessThanOrEqual(HOBBY_SECONDS);
  jest.useFakeTimers();
  const onEnd = jest.fn();
  const text = eventStream(new AbortController().signal, () => onEnd).text();
  await jest.advanceTimersByTimeAsync(60_000);
  expect(onEnd).not.toHaveBeenCalled();
  await jest.advanceTimersByTimeAsync((Math.min(...limits) - 70) * 1000);
  expect(onEnd).toHaveBeenCalledTimes(1);
  expect(await text).toContain('event: ping');
});

test('the build is the one that migrates, and nothing waits for a cron', () => {
  expect(manifest.scripts[vercel.buildCommand.replace('npm run ', '')]).toMatch(/vercel-build$/);
  expect(vercel).not.toHaveProperty('crons');
});

test('a function with no database or secret says so, and falls back on nothing', () => {
  jest.replaceProperty(process, 'env', { VERCEL: '1' });
  expect(databaseUrl).toThrow('Attach a Postgres database');
  expect(authSecret).toThrow('Set AUTH_SECRET');
});

test('the Deploy button asks for the secret and attaches a database', () => {
  const settings = new URL(guide.match(/https:\/\/vercel\.com\/new\/clone[^)]+/)[0]).searchParams;
  expect(settings.get('env')).toBe('AUTH_SECRET');
  expect(JSON.parse(settings.get('stores'))).toEqual([expect.objectContaining({ integrationSlug: 'neon' })]);
});

test('a tarball has no lockfile, so every dependency is pinned', () => {
  expect(Object.entries(manifest.dependencies).filter(([, version]) => !/^\d+\.\d+\.\d+/.test(version))).toEqual([]);
});
