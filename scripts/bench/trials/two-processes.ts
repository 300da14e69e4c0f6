/** The same games on two processes, with every request sent to either, against one process. */
import { rounded, summarise } from '../figures';
import { type Figures, measure, playOut, warmed, withTables } from '../load';
import { startOurs } from '../ours';
import { usualGames } from '../script';
import { alternate, type Setting } from '../trial';

export async function twoProcesses({ serverUrl, databasePids, rounds, games }: Setting): Promise<object> {
  const scripts = usualGames(games, 'measured');
  // Each process gets as many moves to warm up with, however many there are.
  const round = (processes: number): Promise<Figures> =>
    warmed(startOurs(serverUrl, processes), games * processes, (ours) =>
      withTables(ours, scripts, (tables) => measure(ours, databasePids, () => playOut(tables))),
    );
  const [one, two] = (
    await alternate(
      rounds,
      () => round(1),
      () => round(2),
    )
  ).map(summarise);
  return {
    oneProcess: one,
    twoProcesses: two,
    twoToOne: { cpuMsPerMove: rounded(two.cpuMsPerMove / one.cpuMsPerMove) },
  };
}
