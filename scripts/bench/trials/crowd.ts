/** Many tables at a human pace. Any failed or refused request ends the benchmark, so figures mean no errors. */
import { summarise } from '../figures';
import { type Figures, measure, playOut, playPaced, warmed, withTables } from '../load';
import { peakMegabytesOf } from '../meter';
import { type Ours, startOurs } from '../ours';
import { usualGames } from '../script';
import type { Setting } from '../trial';

interface Crowd {
  readonly tables: number;
  readonly intervalMs: number;
  readonly moves: number;
}

const CROWD: Crowd = { tables: 500, intervalMs: 5000, moves: 12 };
/** Thirty-six children, each table moving every second, which is faster than any class plays. */
const CLASS: Crowd = { tables: 9, intervalMs: 1000, moves: 30 };

function seat(ours: Ours, databasePids: readonly number[], crowd: Crowd): Promise<Figures & { peakMegabytes: number }> {
  return withTables(ours, usualGames(crowd.tables, 'crowd'), async (tables) => ({
    ...(await measure(ours, databasePids, () => playPaced(tables, crowd.intervalMs, crowd.moves))),
    peakMegabytes: peakMegabytesOf(ours.pids[0]),
  }));
}

export async function crowd({ serverUrl, databasePids, games }: Setting): Promise<object> {
  return { crowd: summarise([await warmed(startOurs(serverUrl), games, (ours) => seat(ours, databasePids, CROWD))]) };
}

export function embedded({ games }: Setting): Promise<object> {
  return warmed(startOurs(null), games, async (ours) => ({
    embeddedClass: summarise([await seat(ours, [], CLASS)]),
    embeddedFullSpeed: summarise([
      await withTables(ours, usualGames(games, 'measured'), (tables) => measure(ours, [], () => playOut(tables))),
    ]),
  }));
}
