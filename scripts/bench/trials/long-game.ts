/** What a move costs late in a long game, against early in the same game. */
import { summarise } from '../figures';
import { measure, playOut, warmed, withTables } from '../load';
import { startOurs } from '../ours';
import { longGames } from '../script';
import type { Setting } from '../trial';

const LENGTH = 180;
const STRETCH = 50;

export async function longGame({ serverUrl, databasePids, rounds, games }: Setting): Promise<object> {
  const scripts = longGames(games, LENGTH);
  const results = await warmed(startOurs(serverUrl), games, async (ours) => {
    const round = (): Promise<{ earlyCpuMs: number; lateCpuMs: number; ratio: number }> =>
      withTables(ours, scripts, async (tables) => {
        const early = await measure(ours, databasePids, () => playOut(tables, { until: () => STRETCH }));
        await playOut(tables, { until: (table) => table.length - STRETCH });
        const late = await measure(ours, databasePids, () => playOut(tables));
        return {
          earlyCpuMs: early.cpuMsPerMove,
          lateCpuMs: late.cpuMsPerMove,
          ratio: late.cpuMsPerMove / early.cpuMsPerMove,
        };
      });
    // A server that is still warming up would flatter the late moves, so its first round is thrown away.
    const all = [];
    while (all.length <= rounds) all.push(await round());
    return all.slice(1);
  });
  return { longGame: summarise(results) };
}
