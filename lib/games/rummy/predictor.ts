import type { Predictor } from '../game';
import { checkBuy, predictBuy } from './moves/buy';
import { checkDraw, predictDraw } from './moves/draw';
import { predictEndTurn } from './moves/end-turn';
import { checkLay, predictLay } from './moves/lay';
import { checkUse, predictUse } from './moves/use';
import { isSeated } from './seats';
import type { Move, Refusal, RummyTypes, View } from './types';

export function check(view: View, move: Move): Refusal | null {
  // A predicted last lay empties the hand before the server gives the places.
  if (view.places || view.players[view.turn.seat].cardCount === 0) return 'game-over';
  if (!isSeated(view) || view.seat !== view.turn.seat) return 'not-your-turn';
  switch (move.type) {
    case 'lay':
      return checkLay(view, move);
    case 'draw':
      return checkDraw(view);
    case 'buy':
      return checkBuy(view, move);
    case 'use':
      return checkUse(view, move);
    case 'end-turn':
      return null;
  }
}

export function predict(view: View, move: Move): View {
  if (!isSeated(view)) return view;
  switch (move.type) {
    case 'lay':
      return predictLay(view, move);
    case 'draw':
      return predictDraw(view);
    case 'buy':
      return predictBuy(view, move);
    case 'use':
      return predictUse(view, move);
    case 'end-turn':
      return predictEndTurn(view);
  }
}

export const predictor: Predictor<RummyTypes> = { check, predict };
