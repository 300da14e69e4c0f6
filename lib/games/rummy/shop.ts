/** The shop, and what each of its special cards does. */
import type { Accepted, Seat } from '../game';
import { sortHand, without } from './cards';
import { LONGEST_RUN, meldOf } from './meld';
import type { Shop, Special } from './rules';
import { checkTaking, withPlayer } from './seats';
import type {
  Board,
  Buy,
  Grounds,
  Player,
  PlayerView,
  Refusal,
  RummyTypes,
  SeatedView,
  State,
  Use,
  View,
} from './types';

export function checkBuy(view: Grounds, { special }: Buy): Refusal | null {
  const player = view.players[view.seat];
  const ware = view.shop[special];
  if (player.specials.includes(special)) return 'already-held';
  if (!ware?.copies) return 'sold-out';
  return player.points < ware.price ? 'not-enough-points' : null;
}

/** The players and the shop, of a state or of a view, after a purchase. */
function sell<Buyer extends Player | PlayerView>(
  { players, shop }: { readonly players: readonly Buyer[]; readonly shop: Shop },
  seat: Seat,
  { special }: Buy,
): { players: Buyer[]; shop: Shop } {
  const ware = shop[special];
  if (!ware) throw new Error('A purchase was not checked before it was made');
  const { points, specials } = players[seat];
  const paid = { points: points - ware.price, specials: [...specials, special] };
  return {
    players: players.map((player, other) => (other === seat ? { ...player, ...paid } : player)),
    shop: { ...shop, [special]: { ...ware, copies: ware.copies - 1 } },
  };
}

export function applyBuy(state: State, seat: Seat, buy: Buy): Accepted<RummyTypes> {
  return { state: { ...state, ...sell(state, seat, buy) }, events: [{ type: 'bought', seat, special: buy.special }] };
}

export function predictBuy(view: SeatedView, buy: Buy): View {
  return { ...view, ...sell(view, view.seat, buy) };
}

/** What one special card does. Owning it and giving it up are the same for all. */
interface Power<Name extends Special> {
  check(view: Grounds, use: Use & { special: Name }): Refusal | null;
  apply(state: State, seat: Seat, use: Use & { special: Name }): Accepted<RummyTypes>;
  predict(view: SeatedView, use: Use & { special: Name }): View;
}

function isOpponent(view: Grounds, target: Seat): boolean {
  return target !== view.seat && view.players[target] !== undefined;
}

/** Adds a new joker to your hand. */
const magician: Power<'magician'> = {
  check: () => null,

  apply(state, seat) {
    const players = withPlayer(state.players, seat, { hand: [...state.players[seat].hand, state.nextJoker] });
    return {
      state: { ...state, players, nextJoker: state.nextJoker + 1 },
      events: [{ type: 'used', seat, special: 'magician' }],
    };
  },

  predict(view) {
    const players = withPlayer(view.players, view.seat, { cardCount: view.players[view.seat].cardCount + 1 });
    return { ...view, players, hand: [...view.hand, view.nextJoker], nextJoker: view.nextJoker + 1 };
  },
};

/** An opponent takes some cards from the stock, or as many as are left. */
const dog: Power<'dog'> = {
  check(view, { target }) {
    if (!isOpponent(view, target)) return 'not-an-opponent';
    return view.stockSize === 0 ? 'stock-empty' : null;
  },

  apply(state, seat, { target }) {
    const cards = state.stock.slice(0, state.rules.dogCards);
    const players = withPlayer(state.players, target, { hand: [...state.players[target].hand, ...cards] });
    return {
      state: { ...state, players, stock: state.stock.slice(cards.length) },
      events: [{ type: 'used', seat, special: 'dog', target, count: cards.length, cards }],
    };
  },

  predict(view, { target }) {
    const count = Math.min(view.rules.dogCards, view.stockSize);
    const players = withPlayer(view.players, target, { cardCount: view.players[target].cardCount + count });
    return { ...view, players, stockSize: view.stockSize - count };
  },
};

/** Puts a few of your cards at the bottom of the stock, but never your last card. */
const broom: Power<'broom'> = {
  check(view, { cards }) {
    const untakeable = checkTaking(view.hand, cards);
    if (untakeable) return untakeable;
    if (cards.length > view.rules.broomCards) return 'too-many-to-sweep';
    return cards.length === view.players[view.seat].cardCount ? 'last-card' : null;
  },

  apply(state, seat, { cards }) {
    const { hand, swept } = state.players[seat];
    const players = withPlayer(state.players, seat, { hand: without(hand, cards), swept: [...swept, ...cards] });
    return {
      state: { ...state, players, stock: [...state.stock, ...cards] },
      events: [{ type: 'used', seat, special: 'broom', count: cards.length, cards }],
    };
  },

  predict(view, { cards }) {
    const cardCount = view.players[view.seat].cardCount - cards.length;
    const players = withPlayer(view.players, view.seat, { cardCount });
    return { ...view, players, hand: without(view.hand, cards), stockSize: view.stockSize + cards.length };
  },
};

/** You alone see one opponent's hand as it is now. The picture stays yours until your next turn begins. */
const eyes: Power<'eyes'> = {
  check(view, { target }) {
    if (!isOpponent(view, target)) return 'not-an-opponent';
    // Within one turn an opponent's hand can only grow, so the same count means the same cards.
    const picture = view.pictures.find(({ seat }) => seat === target);
    return picture?.cards.length === view.players[target].cardCount ? 'already-seen' : null;
  },

  apply(state, seat, { target }) {
    // Sorted, because the order of a hand would tell which cards were drawn when.
    const picture = { seat: target, cards: sortHand(state.players[target].hand, 'suit') };
    const pictures = [...state.players[seat].pictures.filter((older) => older.seat !== target), picture];
    return {
      state: { ...state, players: withPlayer(state.players, seat, { pictures }) },
      events: [{ type: 'used', seat, special: 'eyes', target }],
    };
  },

  predict: (view) => view,
};

function lock(board: Board, number: number, seat: Seat): Board {
  return board.map((square, index) => (square && index === number ? { ...square, lockedBy: seat } : square));
}

/** Locks a square that holds a meld. Only you may add to it until your next turn begins. */
const padlock: Power<'padlock'> = {
  check(view, { square: number }) {
    const square = view.squares[number];
    if (square === undefined) return 'unknown-square';
    if (square === null) return 'nothing-to-lock';
    if (square.cards.length === LONGEST_RUN && meldOf(square.cards)?.kind === 'run') return 'nothing-to-lock';
    return square.lockedBy === null ? null : 'already-locked';
  },

  apply: (state, seat, { square }) => ({
    state: { ...state, squares: lock(state.squares, square, seat) },
    events: [{ type: 'used', seat, special: 'padlock', square }],
  }),

  predict: (view, { square }) => ({ ...view, squares: lock(view.squares, square, view.seat) }),
};

const POWERS: Readonly<Record<Special, Power<Special>>> = { magician, dog, broom, eyes, padlock };

function giveUp(specials: readonly Special[], use: Use): { specials: readonly Special[] } {
  return { specials: specials.filter((special) => special !== use.special) };
}

export function checkUse(view: Grounds, use: Use): Refusal | null {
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
