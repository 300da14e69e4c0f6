import { makeRandom } from '@/lib/games/random';
import { meldOf, parseCards } from '@/lib/games/rummy';
import { makeCards } from '@/lib/games/rummy/notation';

const TWO_TO_KING = '2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH';

test.each([
  ['three cards of one rank are a trio', '7S 7H 7D', 'trio'],
  ['a trio may be longer, and repeat suits', '7S 7S 7H 7H 7D', 'trio'],
  ['three consecutive cards of one suit are a run', '9C 10C JC', 'run'],
  ['two cards are no meld', '7S 7H', undefined],
  ['no cards are no meld', '', undefined],
  ['a run keeps to one suit', '2H 3H 4D', undefined],
  ['a run has no gap', '2H 3H 5H', undefined],
  ['a run repeats no card', '2H 3H 3H 4H', undefined],
  ['a repeated card fills no gap', '2H 2H 4H', undefined],
  ['an ace may sit below the two', 'AS 2S 3S', 'run'],
  ['an ace may sit above the king', 'QS KS AS', 'run'],
  ['a run never passes through the ace', 'KS AS 2S', undefined],
  ['a short run has one ace', 'AS AS 2S 3S', undefined],
  ['the longest run goes from ace to ace', `AH ${TWO_TO_KING} AH`, 'run'],
  ['nothing follows the high ace', `AH ${TWO_TO_KING} AH JK=AH`, undefined],
  ['a joker is the card that it is declared to be', '10H JH JK=QH', 'run'],
  ['a joker is no other card', '10H JH JK=KH', undefined],
  ['a joker must be declared', '10H JH JK', undefined],
  ['any number of jokers may be laid at once', 'JK=4S JK=4S JK=4S JK=4D', 'trio'],
])('%s, in whatever order the cards come', (rule, text, kind) => {
  const random = makeRandom(rule, 'order');
  const orders = [parseCards(text), ...Array.from({ length: 20 }, () => random.shuffle(parseCards(text)))];
  expect(new Set(orders.map((cards) => meldOf(cards)?.kind))).toEqual(new Set([kind]));
});

test.each([
  ['3S AS 2S', 'AS 2S 3S'],
  ['AS JK=KS QS', 'QS JK=KS AS'],
  [`AH AH ${TWO_TO_KING}`, `AH ${TWO_TO_KING} AH`],
])('%s reads as %s', (given, read) => expect(makeCards(meldOf(parseCards(given)).cards)).toBe(read));

test('two cards with one face are two cards', () => {
  expect(parseCards('7H 7H JK JK').map((card) => card.id)).toEqual([19, 71, 104, 105]);
});

test.each(['1H', '11S', '7X', 'JK=', 'JK=JK'])('%s is not a card, and the error shows how to write one', (text) => {
  expect(() => parseCards(text)).toThrow(/is not a card: write a rank/);
});
