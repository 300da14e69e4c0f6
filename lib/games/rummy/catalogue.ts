/** The rows of `normal_cards` and `special_cards`, as the first rules have them. A test holds the migration to them. */
import { CARD_COUNT, printedFace } from './cards';
import { FIRST_KIT, type Special, SPECIALS } from './rules';

const DESCRIPTIONS: Readonly<Record<Special, string>> = {
  magician: 'Adds a new joker to your hand.',
  dog: `An opponent you choose takes ${FIRST_KIT.rules.dogCards} cards from the stock, or as many as are left.`,
  broom: `Put up to ${FIRST_KIT.rules.broomCards} of your cards at the bottom of the stock, but never your last card.`,
  eyes: 'You alone see the hand of one opponent as it is now, until your next turn begins.',
  padlock: 'Lock a square that holds a meld. Only you may add to it until your next turn begins.',
};

export const NORMAL_CARD_ROWS = Array.from({ length: CARD_COUNT + FIRST_KIT.shop.magician.copies }, (_, id) => {
  const face = printedFace(id);
  const image = face ? `${face.rank}-${face.suit}` : 'joker';
  return { id, number: face?.rank ?? null, color: face?.suit ?? null, joker: !face, image };
});

export const SPECIAL_CARD_ROWS = SPECIALS.map((name) => ({ name, description: DESCRIPTIONS[name], image: name }));
