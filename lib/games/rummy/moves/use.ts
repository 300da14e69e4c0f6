import type { Accepted, Seat } from '../../game';
import type { Special } from '../constants';
import { type SeatedView, withPlayer } from '../seats';
import { broom } from '../specials/broom';
import { dog } from '../specials/dog';
import { eyes } from '../specials/eyes';
import { magician } from '../specials/magician';
import { padlock } from '../specials/padlock';
import type { Power } from '../specials/power';
import type { Refusal, RummyTypes, State, Use, View } from '../types';

const POWERS: Readonly<Record<Special, Power<Special>>> = { magician, dog, broom, eyes, padlock };

function giveUp(specials: readonly Special[], use: Use): { specials: readonly Special[] } {
  return { specials: specials.filter((special) => special !== use.special) };
}

export function checkUse(view: SeatedView, use: Use): Refusal | null {
  if (!view.players[view.seat].specials.includes(use.special)) return 'special-not-held';
  return POWERS[use.special].check(view, use);
}

export function applyUse(state: State, seat: Seat, use: Use): Accepted<RummyTypes> {
  const players = withPlayer(state.players, seat, giveUp(state.players[seat].specials, use));
  return POWERS[use.special].apply({ ...state, players }, seat, use);
}

export function predictUse(view: SeatedView, use: Use): View {
  const players = withPlayer(view.players, view.seat, giveUp(view.players[view.seat].specials, use));
  return POWERS[use.special].predict({ ...view, players }, use);
}
