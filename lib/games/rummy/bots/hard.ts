/**
 * Hard plays for one winning turn. Points can be spent as soon as they are earned, so a meld loses nothing by waiting
 * in the hand, where it gives opponents no place for their cards.
 */
import { type CardId, isJoker } from '../cards';
import { BROOM_CARDS, POINTS_PER_CARD } from '../constants';
import { bestLays } from '../hint';
import { predict } from '../predictor';
import type { SeatedView } from '../seats';
import type { Lay } from '../types';
import { chanceToFit, type Copies, meanOver, unseenCards } from './counting';
import { goOut } from './go-out';
import { normal } from './normal';
import { costOf, ifLegal, laidBy, leaderOf, makeBot, setDogOn } from './tactics';

/** With fewer cards in the stock the game may soon be blocked, and then cards held back count against their holder. */
const LOW_STOCK = 8;
/** An opponent with this many cards or fewer is worth a Dog. */
const DANGER = 2;
/** A lay is held back if it adds more than this to the chance that an opponent's card fits the board. */
const HARMLESS_GIFT = 0.03;
/** The points that a draw may lose on average. It is more than none, because a lucky card can win at once. */
const DRAW_RISK = 8;

/** The points that a hand would earn, less what it would cost to sweep the cards that can't be laid. */
function worthOf(view: SeatedView, hand: readonly CardId[]): number {
  const laid = laidBy(bestLays(view, hand)).length;
  return laid * POINTS_PER_CARD - ((hand.length - laid) * view.shop.broom.price) / BROOM_CARDS;
}

function isWorthDrawing(view: SeatedView, unseen: readonly Copies[]): boolean {
  return meanOver(unseen, (id) => worthOf(view, [...view.hand, id])) > worthOf(view, view.hand) - DRAW_RISK;
}

/** Of the lays that spend no joker, the one that gives opponents least. */
function safestLay(view: SeatedView, unseen: readonly Copies[]): { lay: Lay; gift: number } | undefined {
  const naturals = view.hand.filter((id) => !isJoker(id));
  const chance = chanceToFit(view.squares, unseen);
  return bestLays(view, naturals)
    .filter((lay) => ifLegal(view, lay))
    .map((lay) => ({ lay, gift: chanceToFit(predict(view, lay).squares, unseen) - chance }))
    .sort((one, other) => one.gift - other.gift)
    .at(0);
}

export const hard = makeBot((view, recall, random) => {
  const winning = goOut(view);
  if (winning) return winning;
  if (view.stockSize < LOW_STOCK) return normal.choose(view, recall, random);

  const unseen = unseenCards(view, recall);
  const safest = safestLay(view, unseen);
  if (!view.hasLaid && !view.hasDrawn) return !safest || isWorthDrawing(view, unseen) ? { type: 'draw' } : safest.lay;

  const leader = leaderOf(view);
  if (view.players[leader].cardCount <= DANGER && costOf(view, 'dog', 1) < Infinity) {
    // Short of points for the Dog, it lays to earn them.
    const move = setDogOn(view, leader) ?? safest?.lay;
    if (move) return move;
  }
  return safest && safest.gift <= HARMLESS_GIFT ? safest.lay : undefined;
});
