import { apply } from '@/lib/games/rummy/apply';
import type { RummyEvent, RummyTypes, State } from '@/lib/games/rummy/types';
import type { Replay } from '@/lib/games/table';

/** The game after one move, and what that move did. */
export interface Frame {
  readonly state: State;
  readonly events: readonly RummyEvent[];
}

/** The deal, then a frame for each move. A move that the rules refuse ends the list early. */
export function framesOf({ start, moves }: Pick<Replay<RummyTypes>, 'start' | 'moves'>): Frame[] {
  const frames: Frame[] = [{ state: start, events: [] }];
  for (const { seat, move } of moves) {
    const applied = apply(frames[frames.length - 1].state, seat, move);
    if ('refusal' in applied) break;
    frames.push(applied);
  }
  return frames;
}
