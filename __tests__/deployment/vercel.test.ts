import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { after } from 'next/server';
import sharp from 'sharp';
import { serving } from '@/app/serving';
import { shrink } from '@/components/decks/photos/shrink';
import { databaseUrl, directDatabaseUrl } from '@/db/environment';
import { shared } from '@/db/shared';
import { authSecret } from '@/lib/accounts/secret';
import { eventStream } from '@/lib/live/event-stream';
import { sendNotice } from '@/lib/live/notices';
import manifest from '@/package.json';
import vercel from '@/vercel.json';

jest.mock('next/server', () => ({ after: jest.fn() }));

const HOBBY_SECONDS = 300;
/** What Next lets a server action take, which is less than Vercel's 4.5 MB. */
const BODY_BYTES = 2 ** 20;
const vercelGuide = fs.readFileSync('docs/hosting/vercel.md', 'utf8');

afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

test('every route that streams, and no other, is told of a disconnect', () => {
  const streaming = fs
    .readdirSync('app', { recursive: true })
    .map((name) => path.posix.join('app', ...name.split(path.sep)))
    .filter(
      (file) =>
        file.endsWith('/route.ts') && /(eventStream|streamTable|answerLive)\(/.test(fs.readFileSync(file, 'utf8')),
    );
  const told = Object.keys(vercel.functions).filter((pattern) => vercel.functions[pattern].supportsCancellation);
  // The keys are globs, in which brackets would mean something else.
  expect(told.sort()).toEqual(streaming.map((file) => file.replace(/\[\w+\]/g, '*')).sort());
});

test('a stream ends itself before a function on the free plan is stopped', async () => {
  const limits = Object.values(vercel.functions).map(({ maxDuration }) => maxDuration);
  expect(Math.max(...limits)).toBeLessThanOrEqual(HOBBY_SECONDS);
  jest.useFakeTimers();
  const onEnd = jest.fn();
  const text = eventStream(new Request('http://localhost'), () => onEnd).text();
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

test.each([
  ['Neon', { DATABASE_URL: 'pooled', DATABASE_URL_UNPOOLED: 'direct' }],
  ['Supabase', { POSTGRES_URL: 'pooled', POSTGRES_URL_NON_POOLING: 'direct' }],
])('the settings that %s makes are enough', (_host, env) => {
  jest.replaceProperty(process, 'env', env);
  expect([databaseUrl(), directDatabaseUrl()]).toEqual(['pooled', 'direct']);
});

test('notices go in a few batches, and all of them before a function may be suspended', async () => {
  jest.replaceProperty(process, 'env', { VERCEL: '1' });
  const payloads = [];
  const query = async (_text, [, payload]) => payloads.push(payload);
  shared('connection', () => ({})).connection = Promise.resolve({ driver: 'postgres', query });
  const notices = Array.from({ length: 400 }, (_, table) => ['table', String(table).padStart(24, '0'), 1000]);
  await serving('A move', null, async () => notices.forEach((notice) => sendNotice(...notice)));
  for (const [task] of after.mock.calls) await task();
  expect(payloads.flatMap((payload) => JSON.parse(payload)[1])).toEqual(notices);
  expect(payloads.length).toBeLessThan(5);
  // PostgreSQL's limit.
  expect(Math.max(...payloads.map(({ length }) => length))).toBeLessThan(8000);
});

describe('a photo too big for a request', () => {
  const noise = (width, height) => sharp(randomBytes(3 * width * height), { raw: { width, height, channels: 3 } });

  /** Shrinks a square photo. The canvas holds noise, the worst case, and `encode` is the browser's JPEG encoder. */
  async function bytesSent(encode) {
    const canvas = {
      getContext: () => ({ fillRect() {}, drawImage() {} }),
      async toBlob(done, _type, quality) {
        done(new Blob([await encode(noise(this.width, this.height), 100 * quality).toBuffer()]));
      },
    };
    const photo = { naturalWidth: 4000, naturalHeight: 4000, decode() {} };
    Object.assign(globalThis, { Image: jest.fn(() => photo), document: { createElement: () => canvas } });
    const form = new FormData();
    form.set('picture', new Blob([await shrink(new Blob())]));
    return (await new Response(form).arrayBuffer()).byteLength;
  }

  afterEach(() => ['Image', 'document'].forEach((name) => delete globalThis[name]));

  test.each(['4:2:0', '4:4:4'])(
    'is shrunk until it fits, by a browser that encodes as %s',
    async (chromaSubsampling) => {
      expect(await bytesSent((image, quality) => image.jpeg({ quality, chromaSubsampling }))).toBeLessThan(BODY_BYTES);
    },
  );

  test('is not sent if the browser can’t make it fit', async () => {
    await expect(bytesSent((image) => image.png())).rejects.toThrow('could not be encoded');
  });
});

test('the Deploy button asks for the secret and attaches a database', () => {
  const settings = new URL(vercelGuide.match(/https:\/\/vercel\.com\/new\/clone[^)]+/)[0]).searchParams;
  expect(settings.get('env')).toBe('AUTH_SECRET');
  expect(JSON.parse(settings.get('stores'))).toEqual([expect.objectContaining({ integrationSlug: 'neon' })]);
});

test('a tarball has no lockfile, so every dependency is pinned', () => {
  expect(Object.entries(manifest.dependencies).filter(([, version]) => !/^\d+\.\d+\.\d+/.test(version))).toEqual([]);
});
