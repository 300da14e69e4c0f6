import type { BotLevel } from '@/lib/games/game';
import { MAX_CLUE_PAIRS } from '@/lib/games/memory/grid';
import type { Options } from '@/lib/games/memory/types';
import type { SeatRequest } from '@/lib/games/table';

export const OPPONENTS = ['here', 'link', 'computer', 'alone'] as const;

/** Everything on the first screen but the names. */
export interface Choices extends Options {
  readonly opponent: (typeof OPPONENTS)[number];
  readonly level: BotLevel;
}

export function optionsOf({ pairs, withClues }: Choices): Options {
  return { pairs, withClues: withClues && pairs <= MAX_CLUE_PAIRS };
}

export function seatsOf({ opponent, level }: Choices, [first, second]: readonly string[]): SeatRequest[] {
  const others: Record<Choices['opponent'], SeatRequest[]> = {
    here: [{ who: 'me', name: second }],
    link: [{ who: 'nobody' }],
    computer: [{ who: 'bot', level }],
    alone: [],
  };
  return [{ who: 'me', name: first }, ...others[opponent]];
}
