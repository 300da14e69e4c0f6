/**
 * The embedded database's folder under steady play. So many games would take too long over HTTP, so this process
 * calls the table service itself, as the actions do.
 */
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { closeConnection, getConnection } from '@/db';
import type { Claim } from '@/lib/accounts/caller';
import { memory } from '@/lib/games/memory';
import { makeRandom } from '@/lib/games/random';
import { create } from '@/lib/tables/open';
import { play } from '@/lib/tables/play';
import { KEPT_DAYS, sweep } from '@/lib/tables/housekeeping';
import { NO_SETTINGS } from '../../harness/app';
import { median, percentile, rounded } from '../figures';
import type { Memory, State } from '@/lib/games/memory/types';
import { loadFresh } from '@/lib/tables/commit';

const MARKS = [500, 5000];
const TABLES_AT_ONCE = 25;
/** Older games than these are made old enough to be swept. */
const KEPT_GAMES = 250;
const OPTIONS: Memory['options'] = { pairs: 12, withClues: false };

/** Two children at one screen, who remember as much as the Normal bot. Gives the milliseconds that each move took. */
async function playGame(number: number): Promise<number[]> {
  const claim: Claim = { session: null, guestId: randomUUID(), address: `pupil ${number}` };
  const seats = [{ who: 'me' }, { who: 'me' }];
  const created = await create(claim, { moveId: randomUUID(), kind: 'memory', options: OPTIONS, seats });
  if ('refusal' in created) throw new Error(`A table was refused: ${created.refusal}`);
  const { tableId } = created;
  const random = makeRandom(String(number), 'storage');
  const times = [];
  let state = (await loadFresh(tableId))?.table.state as State;
  while (!memory.outcome(state)) {
    const { seat, count } = memory.turn(state);
    const view = memory.view(state, { seats: [seat], isOnlyScreen: false });
    const move = memory.bots.normal.choose(view, memory.recall(state, seat), random);
    const sentAt = performance.now();
    const { refusal } = await play(claim, { tableId, moveId: randomUUID(), turn: count, move });
    times.push(performance.now() - sentAt);
    const applied = memory.apply(state, seat, move);
    if (refusal || 'refusal' in applied) throw new Error(`A move was refused: ${refusal}`);
    ({ state } = applied);
  }
  return times;
}

async function sweepOldGames(): Promise<void> {
  const { query } = await getConnection();
  const age = `interval '${KEPT_DAYS + 1} days'`;
  await query(
    `update games set created_at = created_at - ${age}, updated_at = updated_at - ${age}
     where id in (select id from games order by created_at desc offset ${KEPT_GAMES})`,
    [],
  );
  // Each pupil's count of new tables would have run out long before.
  await query(`update rate_limits set resets_at = resets_at - ${age}`, []);
  while (await sweep());
}

function megabytesIn(folder: string): number {
  const files = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return rounded(files.reduce((sum, file) => sum + fs.statSync(path.join(folder, file)).size, 0) / 1024 ** 2);
}

async function playUpToMarks(folder: string): Promise<object> {
  const figures: Record<string, object> = {};
  let games = 0;
  for (const mark of MARKS) {
    const times: number[] = [];
    const first = games;
    while (games < mark) {
      times.push(...(await Promise.all(Array.from({ length: TABLES_AT_ONCE }, () => playGame(games++)))).flat());
      await sweepOldGames();
    }
    const { query } = await getConnection();
    const [{ kept }] = (await query('select count(*)::int as kept from games', [])) as { kept: number }[];
    figures[`storageAfter${mark}`] = {
      folderMegabytes: megabytesIn(folder),
      logMegabytes: megabytesIn(path.join(folder, 'database', 'pg_wal')),
      gamesKept: kept,
      movesPerGame: rounded(times.length / (games - first)),
      p50Ms: rounded(median(times)),
      p99Ms: rounded(percentile(times, 0.99)),
      slowestMs: rounded(percentile(times, 1)),
    };
  }
  return figures;
}

export async function storage(): Promise<object> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'sobremesa-data-'));
  const settings = process.env;
  process.env = { ...settings, ...NO_SETTINGS, SOBREMESA_DATA: folder };
  try {
    await getConnection();
    return await playUpToMarks(folder);
  } finally {
    await closeConnection();
    process.env = settings;
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
