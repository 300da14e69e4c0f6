/** Bots and clocks. There is no background worker: whoever reads or watches a table settles a deadline that is due. */
import type { Refused, Seat } from '@/lib/games/game';
import { makeRandom } from '@/lib/games/random';
import { MISSED_TURNS_LIMIT, type Note } from '@/lib/games/table';
import { logFault } from '@/lib/log';
import type { Table } from '@/lib/store/table';
import { commanded, type Decision, type Draft, moved } from './advance';
import { change, changeKnown } from './commit';
import { isAutomatic, turnOf } from './deadline';
import { withSeats } from './seats';
import { entryOf } from './shelf';

/** A clock found later than this ran out during an outage, or with nobody watching, so it starts again. */
const OUTAGE_MS = 30_000;

function legal(decision: Draft | Refused<string>): Draft {
  if ('refusal' in decision) throw new Error(`The move was refused: ${decision.refusal}`);
  return decision;
}

function defaultMoved(table: Table, seat: Seat, ...notes: Note[]): Draft {
  const { game } = entryOf(table.kind);
  const move = game.defaultMove(game.view(table.state, { seats: [seat], isOnlyScreen: false }));
  return legal(moved(table, seat, move, ...notes));
}

function botMoved(table: Table, seat: Seat): Draft {
  const { game } = entryOf(table.kind);
  try {
    const move = game.bots[table.players[seat]?.bot ?? 'normal'].choose(
      game.view(table.state, { seats: [seat], isOnlyScreen: false }),
      game.recall(table.state, seat),
      makeRandom(table.seed, `bot:${table.version}`),
    );
    return legal(moved(table, seat, move));
  } catch (error) {
    logFault(`A bot at table ${table.id}`, error);
    return defaultMoved(table, seat);
  }
}

function timedOut(table: Table, seat: Seat): Draft {
  const missedTurns = (table.players[seat]?.missedTurns ?? 0) + 1;
  const isHeld = missedTurns >= MISSED_TURNS_LIMIT;
  const notes: Note[] = [{ type: 'timed-out', seat }, ...(isHeld ? [{ type: 'held', seat } as const] : [])];
  return defaultMoved(withSeats(table, [seat], { missedTurns, isHeld }), seat, ...notes);
}

function decideDeadline(table: Table): Decision {
  const lateness = Date.now() - (table.deadline ?? Infinity);
  if (lateness < 0) return null;
  const { seat } = turnOf(table);
  const settled = { ...table, deadline: null };
  if (isAutomatic(table)) return botMoved(settled, seat);
  return lateness > OUTAGE_MS ? commanded(settled, 'renew', null) : timedOut(settled, seat);
}

/** The table as it is stored now, after settling its deadline if that was due. */
export async function readSettled(id: string): Promise<Table | null> {
  return (await change(id, decideDeadline)).table;
}

/** For a watcher whose timer has gone off, and whose process therefore most likely knows the table. */
export async function settle(id: string): Promise<Table | null> {
  return (await changeKnown(id, decideDeadline)) ?? readSettled(id);
}
