import { type Applied, refuse, type Seat } from '../game';
import { applyBuy } from './moves/buy';
import { applyDraw } from './moves/draw';
import { applyEndTurn } from './moves/end-turn';
import { applyLay } from './moves/lay';
import { applyUse } from './moves/use';
import { check } from './predictor';
import type { Move, RummyTypes, State } from './types';
import { viewFor } from './view';

/** A move is judged on its seat's view, so the browser and the server can't disagree, and no refusal tells a secret. */
export function apply(state: State, seat: Seat, move: Move): Applied<RummyTypes> {
  const refusal = check(viewFor(state, seat), move);
  if (refusal) return refuse(refusal);
  switch (move.type) {
    case 'lay':
      return applyLay(state, seat, move);
    case 'draw':
      return applyDraw(state, seat);
    case 'buy':
      return applyBuy(state, seat, move);
    case 'use':
      return applyUse(state, seat, move);
    case 'end-turn':
      return applyEndTurn(state, seat);
  }
}
