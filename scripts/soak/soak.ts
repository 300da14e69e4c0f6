/** `npm run soak`: real games on two processes, through kills, crashes, repeats and races. See docs/reliability.md. */
import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { parseArgs } from 'node:util';
import { closeConnection } from '@/db';
import { makeRandom } from '@/lib/games/random';
import { NO_SETTINGS } from '../harness/app';
import { PEOPLE_SETTINGS, seedPeople } from '../harness/people';
import { type Postgres, startPostgres } from '../harness/postgres';
import { type Site, startSite } from '../harness/site';
import { audit, CHECKS, type Faults } from './audit';
import { type Plan, wreakHavoc } from './havoc';
import { playGames } from './party';
import type { Run } from './run';

const FULL: Plan = { tables: 50, moves: 20_000, kills: 20, restarts: 3 };
const QUICK: Plan = { tables: 8, moves: 1000, kills: 3, restarts: 1 };
/** A run that takes longer than this has stalled, which is a failure too. */
const LIMIT_MS = { full: 20 * 60_000, quick: 4 * 60_000 };
/** One party in this many has a bot, so that the processes also race to settle deadlines. */
const BOT_EVERY = 5;

async function soak(plan: Plan, limitMs: number, apps: readonly Site[], database: Postgres): Promise<Run> {
  const people = await seedPeople(apps[0].db, plan.tables * 4);
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  const run: Run = {
    sites: apps.map(({ url }) => url),
    random: makeRandom(randomUUID(), 'soak'),
    ledger: new Map(),
    counts: { moves: 0, finishedGames: 0, repeats: 0, races: 0, retries: 0 },
    signal: stop.signal,
  };
  const stalled = (): Error =>
    new Error(`The games stalled at ${JSON.stringify(run.counts)}`, { cause: run.lastFailure });
  const limit = setTimeout(() => stop.abort(stalled()), limitMs);
  const parties = Array.from({ length: plan.tables }, (_, index) =>
    playGames(run, people.slice(index * 4, index * 4 + (index % BOT_EVERY === 0 ? 3 : 4))),
  );
  try {
    await Promise.race([wreakHavoc(run, plan, apps, database), ...parties]);
    stop.signal.throwIfAborted();
  } finally {
    clearTimeout(limit);
    stop.abort();
  }
  await Promise.all(parties);
  return run;
}

async function report(plan: Plan, { ledger, counts }: Run): Promise<boolean> {
  const { faults, moves, views, games, finishedGames } = await audit(ledger).finally(closeConnection);
  console.log(`${moves} moves at ${plan.tables} tables, in ${games} games of which ${finishedGames} ended`);
  console.log(`${plan.kills} kills, ${plan.restarts} database restarts, ${counts.retries} failed requests sent again`);
  console.log(`${counts.repeats} repeated moves, ${counts.races} races, ${views} views checked\n`);
  for (const [check, meaning] of Object.entries(CHECKS)) {
    console.log(`${String(faults[check as keyof Faults]).padStart(6)}  ${meaning}`);
  }
  return Object.values(faults).every((count) => count === 0);
}

async function main(): Promise<void> {
  const { quick } = parseArgs({ options: { quick: { type: 'boolean' } } }).values;
  const plan = quick ? QUICK : FULL;
  const database = await startPostgres();
  const env = { ...PEOPLE_SETTINGS, DATABASE_URL: database.url };
  const apps: Site[] = [];
  try {
    while (apps.length < 2) apps.push(await startSite({ env }));
    const run = await soak(plan, LIMIT_MS[quick ? 'quick' : 'full'], apps, database);
    await Promise.all(apps.map((app) => app.stop()));
    Object.assign(process.env, NO_SETTINGS, env);
    process.exitCode = (await report(plan, run)) ? 0 : 1;
  } finally {
    await Promise.all(apps.map((app) => app.remove()));
    await database.remove();
  }
}

void main();
