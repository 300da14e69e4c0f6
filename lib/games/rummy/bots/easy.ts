/** Easy makes a beginner's mistakes: it overlooks cards, wastes jokers, and shops on a whim. */
import type { Random } from '../../random';
import { BROOM_CARDS, type Special, SPECIALS } from '../constants';
import { bestLays } from '../hint';
import { type SeatedView, seatsAfter } from '../seats';
import type { Move, Use } from '../types';
import { ifLegal, makeBot } from './tactics';

/** The chance of not noticing a card, at each look at the hand. */
const OVERLOOKS = 0.1;
/** The chance of remembering the shop when there is nothing to lay. */
const SHOPS = 0.85;
/** How often each special card takes its fancy. */
const FANCY: Readonly<Record<Special, number>> = { magician: 7, broom: 2, dog: 1, eyes: 1, padlock: 1 };
const WHIMS = SPECIALS.flatMap((special) => new Array<Special>(FANCY[special]).fill(special));

/** Whatever it holds is used at once, on anyone and anything. */
function useAnything(view: SeatedView, random: Random): Move | undefined {
  if (view.players[view.seat].specials.length === 0) return undefined;
  const target = random.pick(seatsAfter(view.seat, view.players.length));
  const uses: Use[] = [
    { type: 'use', special: 'magician' },
    { type: 'use', special: 'broom', cards: random.shuffle(view.hand).slice(1, 1 + BROOM_CARDS) },
    { type: 'use', special: 'dog', target },
    { type: 'use', special: 'eyes', target },
    { type: 'use', special: 'padlock', square: view.squares.findLastIndex((square) => square?.lockedBy === null) },
  ];
  return uses.find((use) => ifLegal(view, use));
}

export const easy = makeBot((view, _recall, random) => {
  const noticed = view.hand.filter(() => !random.chance(OVERLOOKS));
  return (
    useAnything(view, random) ??
    bestLays(view, noticed).at(0) ??
    (view.hasLaid ? undefined : ifLegal(view, { type: 'draw' })) ??
    (random.chance(SHOPS) ? ifLegal(view, { type: 'buy', special: random.pick(WHIMS) }) : undefined)
  );
});
