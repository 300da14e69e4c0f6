import type { Seat, Turn } from '../game';
import type { CardId } from './cards';
import type { Refusal, SeatedView, View } from './types';

export function turnAt(count: number, seatCount: number): Turn {
  return { count, seat: count % seatCount };
}

export function isSeated(view: View): view is SeatedView {
  return view.seat !== null;
}

/** The other seats, in the order in which they play after this one. */
export function seatsAfter(seat: Seat, seatCount: number): Seat[] {
  const seats = [];
  for (let step = 1; step < seatCount; step++) seats.push((seat + step) % seatCount);
  return seats;
}

/** A state's or a view's players, with one of them changed. */
export function withPlayer<Player>(players: readonly Player[], seat: Seat, change: Partial<Player>): Player[] {
  return players.map((player, index) => (index === seat ? { ...player, ...change } : player));
}

/** Why these cards can't be taken from this hand. */
export function checkTaking(hand: readonly CardId[], ids: readonly CardId[]): Refusal | null {
  if (ids.length === 0) return 'no-cards';
  if (ids.some((id) => !hand.includes(id))) return 'card-not-in-hand';
  if (ids.some((id, index) => ids.indexOf(id) !== index)) return 'card-repeated';
  return null;
}
