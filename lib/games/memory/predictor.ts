import type { Predictor } from '../game';
import { checkFlip, flip } from './rules';
import type { Memory } from './types';

export const predictor: Predictor<Memory> = {
  check(view, { position }) {
    if (view.awaited.includes(position)) return 'already-face-up';
    if (view.awaited.length + (view.open ? 1 : 0) >= 2) return 'two-cards-up';
    return checkFlip(view, view.mine, position);
  },

  predict(view, { position }) {
    if (!view.layout) return { ...view, awaited: [...view.awaited, position] };
    return { ...view, ...flip(view, { position, face: view.layout[position] }) };
  },
};
