/** Vercel's conditions. install.spec.ts has the read-only folder and the new build. */
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import journal from '@/db/migrations/meta/_journal.json';
import { connectToPostgres } from '@/db/postgres';
import { createTable, playMove } from '@/scripts/harness/actions';
import { NO_SETTINGS } from '@/scripts/harness/app';
import { PEOPLE_SETTINGS, seedPeople } from '@/scripts/harness/people';
import { startSite } from '@/scripts/harness/site';
import { openStream } from '@/scripts/harness/stream';
import { expect } from '../browser/support/fixtures';
import { expectStatusGood, newDatabase, test, watchForReload } from '../browser/support/hosting';
import { cardAt, finishMemory, flipCards, joinMemory, peekAtPairs, startMemory } from '../browser/support/memory';
import { findPgBouncer, startPgBouncer } from '../browser/support/pgbouncer';
import { startProxy } from '../browser/support/proxy';

const filesIn = (folder: string) =>
  fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .flatMap((entry) => (entry.isFile() ? path.join(entry.parentPath, entry.name) : []));

test('every function holds the data files, and nothing else of the project', () => {
  const dataFiles = ['public/decks', 'public/memory', 'db/migrations'].flatMap(filesIn);
  const traces = filesIn('.next/server/app').filter((file) => /(page|route)\.js\.nft\.json$/.test(file));
  expect(traces).toContain(path.normalize('.next/server/app/(games)/memory/page.js.nft.json'));
  for (const trace of traces) {
    const { files } = JSON.parse(fs.readFileSync(trace, 'utf8'));
    const traced = new Set<string>(files.map((file) => path.join(path.dirname(trace), file)));
    // One file name that the compiler can't follow makes it trace the whole project.
    const own = [...traced].filter((file) => !/^(\.next|node_modules|package\.json)\b/.test(file));
    expect(own.sort(), trace).toEqual(dataFiles.sort());
  }
});

async function pooledDatabase(own) {
  test.skip(!findPgBouncer(), 'PgBouncer is not installed');
  const direct = (await own(newDatabase())).url;
  return { direct, pooled: (await own(startPgBouncer(direct))).url };
}

/** Builds as Vercel would, which migrates, and starts two functions. */
async function deploy(own, database) {
  const env = { ...PEOPLE_SETTINGS, ...database, VERCEL: '1' };
  const build = ['scripts/launcher/bootstrap.mjs', 'vercel-build'];
  await promisify(execFile)(process.execPath, build, { env: { ...process.env, ...NO_SETTINGS, ...env } });
  return Promise.all([own(startSite({ env })), own(startSite({ env }))]);
}

/** Wins a game of Memory with moves that alternate between the processes, while a stream on each follows it. */
async function playAcross(sites, person) {
  const request = { moveId: randomUUID(), kind: 'memory', options: { pairs: 6 }, seats: [{ who: 'me' }] };
  const { tableId } = await createTable(sites[0].url, person, request);
  const seen = [];
  const watch = ({ url }, at) => openStream(url, person, tableId, (json) => (seen[at] = JSON.parse(json)));
  const streams = await Promise.all(sites.map(watch));
  await expect.poll(() => seen.filter(Boolean)).toHaveLength(sites.length);
  const { layout } = seen[0].game;
  const positions = [...layout.keys()].sort((one, other) => layout[one].card - layout[other].card);
  for (const [count, position] of positions.entries()) {
    const move = { tableId, moveId: randomUUID(), turn: Math.floor(count / 2), move: { type: 'flip', position } };
    expect((await playMove(sites[count % 2].url, person, move)).refusal).toBeNull();
  }
  await expect.poll(() => seen.map(({ status }) => status)).toEqual(['finished', 'finished']);
  for (const stream of streams) stream.close();
}

/** More tables at once than the pooler has sessions. */
async function playManyAcross(sites) {
  await Promise.all((await seedPeople(sites[0].db, 6)).map((person) => playAcross(sites, person)));
}

function expectNothingWrong(sites) {
  for (const site of sites) {
    expect(site.output()).toMatch(/Only this computer.*\n$/);
    expect(fs.readdirSync(site.dataFolder)).toEqual([]);
  }
}

test('builds that run together migrate once, even through a pooler', async ({ own }) => {
  const { pooled } = await pooledDatabase(own);
  const builds = await Promise.all([connectToPostgres(pooled, null), connectToPostgres(pooled, null)]);
  try {
    await Promise.all(builds.map((connection) => connection.migrate()));
    expect(await builds[0].query('select * from drizzle.__drizzle_migrations', [])).toHaveLength(
      journal.entries.length,
    );
  } finally {
    await Promise.all(builds.map((connection) => connection.close()));
  }
});

test('more first queries about an enum than the pooler has sessions are all answered', async ({ own }) => {
  const connection = await connectToPostgres((await pooledDatabase(own)).pooled, null);
  try {
    await connection.migrate();
    const asked = Array.from({ length: 8 }, () => connection.query('select $1::pace as pace', ['slow']));
    expect((await Promise.all(asked)).flat()).toEqual(Array(8).fill({ pace: 'slow' }));
  } finally {
    await connection.close();
  }
});

test('with a direct address, processes hear each other, and again after the listeners are dropped', async ({ own }) => {
  const { pooled, direct } = await pooledDatabase(own);
  const sites = await deploy(own, {
    POSTGRES_URL: `${pooled}?supa=base-pooler.x&pgbouncer=true`,
    POSTGRES_URL_NON_POOLING: direct,
  });
  await playManyAcross(sites);

  const listeners = `from pg_stat_activity where datname = current_database() and query ilike 'listen %'`;
  const dropped = await sites[0].db.query(`select pid, pg_terminate_backend(pid) ${listeners}`);
  expect(dropped).toHaveLength(2);
  const others = `select pid ${listeners} and pid not in (${dropped.map(({ pid }) => pid)})`;
  await expect.poll(() => sites[0].db.query(others)).toHaveLength(2);
  for (const { url } of sites) {
    let heard = '';
    for await (const chunk of (await fetch(`${url}/api/live/check`)).body) {
      if ((heard += Buffer.from(chunk)).includes('data:')) break;
    }
    expect(heard).toContain('{"route":"notices"}');
  }
  expectNothingWrong(sites);
});

test('with only a pooler, requests alternating and streams cut, two friends notice nothing', async ({
  own,
  newPage,
}) => {
  const sites = await deploy(own, { DATABASE_URL: (await pooledDatabase(own)).pooled });
  await playManyAcross(sites);
  const ports = sites.map(({ port }) => port);
  const { url: baseURL, counts } = await own(startProxy(ports, { cutStreamsAfterMs: 2000 }));
  const [host, friend] = [await newPage({ baseURL }), await newPage({ baseURL })];
  await expectStatusGood(host);
  await expect(host.getByText('passes on no notices')).toBeVisible();

  await startMemory(host, { opponent: 'A friend by link', pairs: 6 });
  await joinMemory(host, friend, 'Bea');
  const hasReloaded = await watchForReload(host);
  await host.evaluate(() => {
    const note = () => (window.hasComplained ||= document.body.innerText.includes('Connection lost'));
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
  });
  const [[one], [other]] = await peekAtPairs(sites[0].db, host);
  const { cuts } = counts;
  await flipCards(host, one);
  await expect(cardAt(friend, one)).not.toHaveAccessibleName(/face down/);
  await expect.poll(() => counts.cuts).toBeGreaterThanOrEqual(cuts + 2);
  await flipCards(host, other);
  await expect(cardAt(host, one)).toHaveAccessibleName(/face down/);
  await expect(cardAt(friend, one)).toHaveAccessibleName(/face down/);
  await finishMemory(sites[0].db, friend);
  await expect(host.getByText('Tap a picture to learn more.')).toBeVisible();
  expect(await host.evaluate(() => window.hasComplained)).toBe(false);
  expect(await hasReloaded()).toBe(false);
  expectNothingWrong(sites);
});
