import { hashOf, makeRandom, mixSeed, type Random } from '../random';
import type { Replay } from '../table';
import { apply } from './apply';
import { outcome } from './outcome';
import { setup } from './setup';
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

/** The database doesn't keep the order of an object's keys, so they are sorted before two states are compared. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_key, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([one], [other]) => (one < other ? -1 : 1)))
      : part,
  );
}

function dealAgain({ table, kit }: Replay<RummyTypes>, seed: string): State {
  const salts = table.seats.map((seat) => seat?.salt ?? null);
  const mixed = mixSeed(seed, salts);
  const random = (purpose: string): Random => makeRandom(mixed, purpose);
  return setup({ options: table.options, kit, seatCount: table.seats.length, round: 0, random });
}

function leadsToResult({ table, start, moves }: Replay<RummyTypes>): boolean {
  let state = start;
  for (const { seat, move } of moves) {
    const applied = apply(state, seat, move);
    if ('refusal' in applied) return false;
    state = applied.state;
  }
  const places = outcome(state)?.places;
  return table.seats.every((seat, number) => places && seat?.place === places[number]);
}

/** Checks a finished game as docs/shuffle.md describes. It brings in the hash function, so load it lazily. */
export function verify(replay: Replay<RummyTypes>, kept: Kept): Verdict {
  const { seed, seats } = replay.table;
  return {
    commitment: kept.commitment === null ? null : seed !== null && hashOf(seed) === kept.commitment,
    salt: kept.salt === null ? null : seats.some((seat) => seat?.salt === kept.salt),
    deal: seed !== null && canonical(dealAgain(replay, seed)) === canonical(replay.start),
    moves: leadsToResult(replay),
  };
}
