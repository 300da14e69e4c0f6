import type { Chance } from '../game';
import { hashOf, makeChance } from '../random';
import type { Replay } from '../table';
import { apply, outcome, setup } from './state';
import type { RummyTypes, State } from './types';

/** What a browser noted before the deal. One that was not there has neither. */
export interface Kept {
  readonly commitment: string | null;
  readonly salt: string | null;
}

/** Whether each check passed. Null when the browser kept nothing to check against. */
export interface Verdict {
  /** The revealed seed has the hash that was kept, so it was chosen before any salt was known. */
  readonly commitment: boolean | null;
  /** The kept salt went into the shuffle. */
  readonly salt: boolean | null;
  /** Dealing from the seed and the salts gives the deal that was played. */
  readonly deal: boolean;
  /** Every move is legal, and they lead to the places that are shown. */
  readonly moves: boolean;
}

/** What chance decided, and nothing of how a state happens to be laid out. */
function dealtIn({ players, stock, turn }: State): string {
  return JSON.stringify([players.map(({ hand }) => hand), stock, turn]);
}

/** Only what was dealt is taken from the server's start, so a seat that began with anything more is found out. */
function leadsToResult({ table, start, moves }: Replay<RummyTypes>, fair: State, random: Chance): boolean {
  const players = fair.players.map((player, seat) => ({ ...player, hand: start.players[seat].hand }));
  let state: State = { ...fair, players, stock: start.stock, turn: start.turn };
  for (const { seat, move } of moves) {
    const applied = apply(state, seat, move, random);
    if ('refusal' in applied) return false;
    state = applied.state;
  }
  const places = outcome(state)?.places;
  return table.seats.every((seat, number) => places && seat?.place === places[number]);
}

/** Checks a finished game as docs/shuffle.md describes. It brings in the hash function, so load it lazily. */
export function verify(replay: Replay<RummyTypes>, kept: Kept): Verdict {
  const { seed, seats, options } = replay.table;
  const random = makeChance(seed ?? '', seats);
  const fair = setup({ options, kit: replay.kit, seatCount: seats.length, round: 0, random });
  return {
    commitment: kept.commitment === null ? null : seed !== null && hashOf(seed) === kept.commitment,
    salt: kept.salt === null ? null : seats.some((seat) => seat?.salt === kept.salt),
    deal: seed !== null && dealtIn(fair) === dealtIn(replay.start),
    moves: leadsToResult(replay, fair, random),
  };
}
