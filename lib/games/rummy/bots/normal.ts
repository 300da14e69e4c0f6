/** Normal lays all that it can, and then sees what its points will buy. It never holds a card back. */
import { CARD_COUNT, type CardId, printedFace } from '../cards';
import { BROOM_CARDS } from '../constants';
import { bestLays, hint } from '../hint';
import type { SeatedView } from '../seats';
import type { Move } from '../types';
import { goOut } from './go-out';
import { buyAndUse, ifLegal, laidBy, leaderOf, makeBot, setDogOn, withJokers } from './tactics';

/** A Magician must lay this many cards besides its joker. For fewer, the points do more good in going out. */
const MAGICIAN_GAIN = 2;
/** A smaller hand is near enough to going out that the points are kept for that. */
const BROOM_HAND = 7;

/** A Dog helps the other two players as much as its buyer, so it is kept for an opponent's last card. */
function stopLeader(view: SeatedView): Move | undefined {
  const leader = leaderOf(view);
  return view.players[leader].cardCount === 1 ? setDogOn(view, leader) : undefined;
}

function conjure(view: SeatedView): Move | undefined {
  const move = buyAndUse(view, { type: 'use', special: 'magician' });
  return move && laidBy(bestLays(view, withJokers(view, 1))).length > MAGICIAN_GAIN ? move : undefined;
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
  if (hand.length < BROOM_HAND) return undefined;
  const loneliest = hand.toSorted((one, other) => partnersOf(one, hand) - partnersOf(other, hand));
  return buyAndUse(view, { type: 'use', special: 'broom', cards: loneliest.slice(0, BROOM_CARDS) });
}

export const normal = makeBot((view) => {
  const lay = hint(view);
  // A joker that it has just bought may be waiting for a second one.
  if (lay && view.hand.every((id) => id < CARD_COUNT)) return lay;
  return (
    goOut(view) ??
    lay ??
    stopLeader(view) ??
    conjure(view) ??
    (view.hasLaid ? undefined : ifLegal(view, { type: 'draw' })) ??
    sweep(view)
  );
});
