/** How a game moves on: its deal, each move, and its finish. */
import { type Refused, type Seat } from '@/lib/games/game';
import { makeRandom, mixSeed } from '@/lib/games/random';
import type { Note } from '@/lib/games/table';
import type { Change, Result, Step, Table } from '@/lib/store/table';
import { isCompetitive, isPerson } from './seats';
import { entryOf } from './shelf';

/** A change before it has its move id and version. */
export interface Draft extends Omit<Change, 'step'> {
  readonly step: Omit<Step, 'moveId'>;
}

/** A change to store, a refusal, or null when there is nothing to do. */
export type Decision = Draft | Refused<string> | null;

export function commanded(table: Table, command: string, seat: Seat | null, ...notes: Note[]): Draft {
  return { table, step: { seat, move: null, command, events: [], notes } };
}

export function dealt({ table, step }: Draft): Draft {
  const salts = table.players.map((player) => player?.salt ?? null);
  const seed = mixSeed(table.seed, salts);
  const state = entryOf(table.kind).game.setup({
    options: table.options,
    kit: table.kit,
    seatCount: table.players.length,
    round: table.round,
    random: (purpose) => makeRandom(seed, purpose),
  });
  return {
    table: { ...table, status: 'started', state, kit: null },
    step: { ...step, notes: [...step.notes, { type: 'started', seat: null }] },
    deal: isCompetitive(table) ? state : undefined,
  };
}

/** A competitive table waits for each person's salt, which their browser sends once it has kept the commitment. */
export function dealtIfReady(draft: Draft): Draft {
  const { table } = draft;
  const isSalted = !isCompetitive(table) || table.players.filter(isPerson).every(({ salt }) => salt !== null);
  return table.settings.startsItself && !table.players.includes(null) && isSalted ? dealt(draft) : draft;
}

function resultsOf({ players }: Table): Result[] {
  const people = players.filter(isPerson);
  return people.flatMap(({ userId, place, isHeld }) =>
    userId ? { userId, hasWon: place === 1 && !isHeld, isRanked: people.length > 1 } : [],
  );
}

export function moved(table: Table, seat: Seat, move: unknown, ...notes: Note[]): Draft | Refused<string> {
  const { game } = entryOf(table.kind);
  const applied = game.apply(table.state, seat, move);
  if ('refusal' in applied) return applied;
  const { state, events } = applied;
  const step = { seat, move, command: null, events, notes };
  const outcome = game.outcome(state);
  if (!outcome) return { table: { ...table, state }, step };

  // A request to restart, made before the end, doesn't stand for a request to play again.
  const players = table.players.map(
    (player, index) => player && { ...player, place: outcome.places[index], wantsAgain: false },
  );
  const finished: Table = { ...table, state, players, status: 'finished' };
  return { table: finished, step, results: isCompetitive(table) ? resultsOf(finished) : [] };
}
