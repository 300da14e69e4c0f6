import type { Accepted, Seat } from '../../game';
import { type SeatedView, withPlayer } from '../seats';
import type { Buy, Player, PlayerView, Refusal, RummyTypes, Shop, State, View } from '../types';

export function checkBuy(view: SeatedView, { special }: Buy): Refusal | null {
  const player = view.players[view.seat];
  const { price, copies } = view.shop[special];
  if (player.specials.includes(special)) return 'already-held';
  if (copies === 0) return 'sold-out';
  return player.points < price ? 'not-enough-points' : null;
}

function pay(player: Player | PlayerView, shop: Shop, { special }: Buy): Pick<Player, 'points' | 'specials'> {
  return { points: player.points - shop[special].price, specials: [...player.specials, special] };
}

function sell(shop: Shop, { special }: Buy): Shop {
  return { ...shop, [special]: { ...shop[special], copies: shop[special].copies - 1 } };
}

export function applyBuy(state: State, seat: Seat, buy: Buy): Accepted<RummyTypes> {
  const players = withPlayer(state.players, seat, pay(state.players[seat], state.shop, buy));
  return {
    state: { ...state, players, shop: sell(state.shop, buy) },
    events: [{ type: 'bought', seat, special: buy.special }],
  };
}

export function predictBuy(view: SeatedView, buy: Buy): View {
  const players = withPlayer(view.players, view.seat, pay(view.players[view.seat], view.shop, buy));
  return { ...view, players, shop: sell(view.shop, buy) };
}
