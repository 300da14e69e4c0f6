import type { Accepted, Seat } from '../../game';
import type { Special } from '../constants';
import type { SeatedView } from '../seats';
import type { Refusal, RummyTypes, State, Use, View } from '../types';

/** What one special card does. Owning it and giving it up are the same for all, and are in `moves/use.ts`. */
export interface Power<Name extends Special> {
  check(view: SeatedView, use: Use & { special: Name }): Refusal | null;
  apply(state: State, seat: Seat, use: Use & { special: Name }): Accepted<RummyTypes>;
  predict(view: SeatedView, use: Use & { special: Name }): View;
}

export function isOpponent(view: SeatedView, target: Seat): boolean {
  return target !== view.seat && view.players[target] !== undefined;
}
