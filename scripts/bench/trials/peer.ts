/** Sobremesa against boardgame.io: 25 tables at full speed, then one table alone. */
import type { Contender } from '../contender';
import { rounded, summarise } from '../figures';
import { type Figures, measure, playOut, warmed, withTables } from '../load';
import { startOurs } from '../ours';
import { preparePeer, startPeer } from '../peer/start';
import { usualGames } from '../script';
import { alternate, type Setting } from '../trial';

/** Rounds differ by more than the ratio does from its target, so this trial takes the median of more. */
const EXTRA_ROUNDS = 2;
const LONE_GAMES = 3;
/** Long enough for the peer to have stored one move before the next arrives. */
const LONE_PAUSE_MS = 15;

interface Round extends Figures {
  readonly oneTableP50Ms: number;
}

export async function againstPeer({ serverUrl, databasePids, rounds, games }: Setting): Promise<object> {
  preparePeer();
  const scripts = usualGames(games, 'measured');
  async function round(contender: Contender): Promise<Round> {
    const busy = await withTables(contender, scripts, (tables) =>
      measure(contender, databasePids, () => playOut(tables)),
    );
    const lone = await withTables(contender, scripts.slice(0, LONE_GAMES), (tables) =>
      measure(contender, databasePids, () => playOut(tables, { atOnce: 1, pauseMs: LONE_PAUSE_MS })),
    );
    return { ...busy, oneTableP50Ms: lone.p50Ms };
  }
  const results = await alternate(
    rounds > 1 ? rounds + EXTRA_ROUNDS : rounds,
    () => warmed(startOurs(serverUrl), games, round),
    () => warmed(startPeer(serverUrl), games, round),
  );
  const [ours, peer] = results.map(summarise);
  const ratio = (figure: keyof Round): number => rounded(ours[figure] / peer[figure]);
  return {
    ours,
    peer,
    oursToPeer: {
      cpuMsPerMove: ratio('cpuMsPerMove'),
      movesPerSecond: ratio('movesPerSecond'),
      oneTableP50Ms: ratio('oneTableP50Ms'),
    },
  };
}
