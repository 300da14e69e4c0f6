import { type Special, SPECIALS } from '@/lib/games/rummy/constants';
import { check } from '@/lib/games/rummy/predictor';
import type { View } from '@/lib/games/rummy/types';

/** The special cards that the viewer could buy at this moment. */
export function affordable(view: View): Special[] {
  return SPECIALS.filter((special) => !check(view, { type: 'buy', special }));
}
