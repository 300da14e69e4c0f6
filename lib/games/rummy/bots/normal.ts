/** Normal plays each turn as well as it can, and never thinks of the next one. */
import { type CardId, isJoker, printedFace } from '../cards';
import { BROOM_CARDS } from '../constants';
import { bestLays, hint } from '../hint';
import type { SeatedView } from '../seats';
import type { Move } from '../types';
import { buyAndUse, costOf, ifLegal, laidBy, leaderOf, makeBot, setDogOn, withJokers } from './tactics';

/** With this many cards or fewer, a player is about to go out. */
const DANGER = 2;
/** Two jokers make a trio of any card, so a third never lays a card that two couldn't. */
const MOST_MAGICIANS = 2;

function stopLeader(view: SeatedView): Move | undefined {
  const leader = leaderOf(view);
  return view.players[leader].cardCount <= DANGER ? setDogOn(view, leader) : undefined;
}

/** The cards left in the hand after this many Magicians and the best play. */
function leftAfter(view: SeatedView, magicians: number): number {
  if (costOf(view, 'magician', magicians) > view.players[view.seat].points) return Infinity;
  const hand = withJokers(view, magicians);
  return hand.length - laidBy(bestLays(view, hand)).length;
}

/** How many other cards of the hand could share a meld with this one. */
function partnersOf(id: CardId, hand: readonly CardId[]): number {
  const face = printedFace(id);
  if (!face) return hand.length;
  return hand.filter((other) => {
    const partner = printedFace(other);
    if (!partner || other === id) return false;
    return partner.rank === face.rank || (partner.suit === face.suit && Math.abs(partner.rank - face.rank) <= 2);
  }).length;
}

function sweep(view: SeatedView): Move | undefined {
  const { hand } = view;
  const loneliest = hand.toSorted((one, other) => partnersOf(one, hand) - partnersOf(other, hand));
  const cards = loneliest.slice(0, Math.min(BROOM_CARDS, hand.length - 1));
  return cards.length > 0 ? buyAndUse(view, { type: 'use', special: 'broom', cards }) : undefined;
}

export const normal = makeBot((view) => {
  const { hand } = view;
  const magician = buyAndUse(view, { type: 'use', special: 'magician' });
  // A lone joker is kept back while a second one would lay a card with it.
  const lay = hint(view);
  const isSpareJoker = lay && hand.length > lay.cards.length && lay.cards.every((card) => isJoker(card.id));
  if (lay && !isSpareJoker) return lay;
  const left = lay ? leftAfter(view, 0) : hand.length;
  const withOne = leftAfter(view, 1);
  if (withOne === 0) return magician;
  if (hand.length === 1 && leftAfter(view, MOST_MAGICIANS) === 0) return magician;
  return (
    stopLeader(view) ??
    (withOne <= left - BROOM_CARDS ? magician : undefined) ??
    (withOne < left && lay ? magician : undefined) ??
    lay ??
    (view.hasLaid ? undefined : withOne < left ? magician : ifLegal(view, { type: 'draw' })) ??
    (hand.length > BROOM_CARDS ? sweep(view) : undefined) ??
    (withOne < left ? magician : undefined) ??
    sweep(view)
  );
});
