import { makeRandom, type Random } from '@/lib/games/random';
import { bestPlay, bestRearrangement, meldOf, parseCards } from '@/lib/games/rummy';
import { CARD_COUNT, FIRST_JOKER, idsOf, isJoker, printedFace, SUITS, without } from '@/lib/games/rummy/cards';
import { makeCards } from '@/lib/games/rummy/notation';
import { dealtLayout, realLayouts } from '@/scripts/arena/solver-positions';
import { stateOf, textOf } from '../../../support/rummy';
import { mostCardsRearranging } from '../../../support/rummy-brute-force';

const ACE_TO_ACE = 'AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS';

function layoutOf(hand: string, board: string[]) {
  const { players, squares } = stateOf({ hands: [hand], board });
  return {
    hand: players[0].hand.map((id) => ({ id })),
    melds: squares.flatMap((square) => (square ? [square.cards] : [])),
  };
}

/** Solves a layout, holds the answer to the rules, and gives it with the cards that stay in the hand. */
function solve(layout) {
  const given = JSON.stringify(layout);
  const melds = bestRearrangement(layout);
  const [before, after] = [layout.melds, melds].map((board) => idsOf(board.flat()));
  const faults = {
    notMelds: melds.filter((meld) => !meldOf(meld)),
    wronglyDeclared: melds.flat().filter((card) => isJoker(card.id) !== 'as' in card),
    lost: without(before, after),
    invented: without(after, [...before, ...idsOf(layout.hand)]),
    repeated: after.filter((id, index) => after.indexOf(id) !== index),
    altered: JSON.stringify(layout) === given ? [] : [given],
  };
  if (Object.values(faults).flat().length > 0) throw new Error(`${given}: ${JSON.stringify(faults)}`);
  return { melds, left: without(idsOf(layout.hand), after) };
}

test.each([
  ['a run is cut for a second copy', '5H', ['3H 4H 5H 6H 7H'], ['3H 4H 5H', '5H 6H 7H'], ''],
  ['a run lends its end to a trio', '8C 8D KS', ['5H 6H 7H 8H'], ['5H 6H 7H', '8H 8C 8D'], 'KS'],
  ['a trio lends a card to a run', '9S 10S', ['8S 8H 8H 8D'], ['8H 8H 8D', '8S 9S 10S'], ''],
  [
    'three runs become three trios',
    '4S',
    ['4H 5H 6H', '4D 5D 6D', '4C 5C 6C'],
    ['4H 4D 4C 4S', '5H 5D 5C', '6H 6D 6C'],
    '',
  ],
  ['a joker is freed and declared afresh', '6H KS KD', ['5H JK=6H 7H'], ['5H 6H 7H', 'KS KD JK=KH'], ''],
  ['an ace moves from below the two to above the king', 'QD KD', ['AD 2D 3D 4D'], ['2D 3D 4D', 'QD KD AD'], ''],
  ['a run never passes through the ace', 'KD', ['AD 2D 3D'], ['AD 2D 3D'], 'KD'],
  ['no card of the board is given up for more from the hand', '7C 7D', ['5H 6H 7H'], ['5H 6H 7H'], '7C 7D'],
  [
    'a long run that lends a card stays one run',
    '2C 2D',
    ['2H 3H 4H 5H 6H 7H 8H 9H'],
    ['2H 2C 2D', '3H 4H 5H 6H 7H 8H 9H'],
    '',
  ],
  ['two jokers alone make nothing', 'JK JK', [], [], 'JK JK'],
  ['an empty hand lays nothing', '', ['5H 6H 7H'], ['5H 6H 7H'], ''],
])('%s', (_rule, hand, board, expected, kept) => {
  const { melds, left } = solve(layoutOf(hand, board));
  expect(melds.map(makeCards).sort()).toEqual(expected.toSorted());
  expect(textOf(left)).toBe(kept);
});

test('a run from ace to ace is cut to make room for a joker', () => {
  const { melds, left } = solve(layoutOf('JK', [ACE_TO_ACE]));
  expect([melds.length, left]).toEqual([2, []]);
});

test('cards that were parsed list by list, and so share their ids, are still told apart', () => {
  const melds = ['3H 4H 5H 6H 7H', '9C JK=10C JC'].map(parseCards);
  const answer = bestRearrangement({ hand: parseCards('5H JK KS KD'), melds });
  expect(answer.map(makeCards).sort()).toEqual(['3H 4H 5H', '5H 6H 7H', '9C JK=10C JC', 'KS KD JK=KH']);
});

test('a board that holds something other than a meld is refused, and the error says where', () => {
  expect(() => bestRearrangement({ hand: [], melds: ['2H 3H 4H', '5H 6H'].map(parseCards) })).toThrow('melds[1]');
});

test('melds that are not needed are left alone, though they could be trios', () => {
  const layout = layoutOf('KC KD 9S', ['4H 5H 6H', '4D 5D 6D', '4C 5C JK=6C', '6S 7S 8S', '10H JH QH KH']);
  const { melds, left } = solve(layout);
  expect(left).toEqual([]);
  expect(layout.melds.map((meld) => melds.includes(meld))).toEqual([true, true, true, false, false]);
  expect(melds.map(makeCards)).toContain('6S 7S 8S 9S');
});

/** Up to 18 cards and 4 jokers from a few suits and neighbouring ranks, so that melds compete for the same cards. */
function crowdedLayout(random: Random) {
  const [first, width] = [random.below(13), 5 + random.below(9)];
  const suits = random.shuffle(SUITS).slice(0, 2 + random.below(3));
  const jokers = random.pick([1, 1, 1, 1, 2, 2, 3, 4]);
  const ids = Array.from({ length: CARD_COUNT }, (_, id) => id).filter((id) => {
    const face = printedFace(id);
    return face ? suits.includes(face.suit) && (face.rank + first) % 13 < width : id < FIRST_JOKER + jokers;
  });
  const { hand, melds } = dealtLayout(random, 3 + random.below(4), 6 + random.below(7) - jokers, ids);
  const unused = without(ids.filter(isJoker), idsOf([...hand, ...melds.flat()]));
  return { hand: [...hand, ...unused.map((id) => ({ id }))], melds };
}

test('on 2,000 crowded positions with jokers it lays as many cards as brute force', () => {
  const plain = (cards) => idsOf(cards).map(printedFace);
  const seen = { rearranged: 0, incomplete: 0, redeclared: 0 };
  for (let seed = 0; seed < 2000; seed++) {
    const layout = crowdedLayout(makeRandom(`${seed}`, 'layout'));
    const { melds, left } = solve(layout);
    const laid = layout.hand.length - left.length;
    expect({ seed, laid }).toEqual({
      seed,
      laid: mostCardsRearranging(plain(layout.hand), plain(layout.melds.flat())),
    });

    const byAdding = bestPlay({ ...layout, opened: true }).flatMap(({ cards }) => cards).length;
    if (laid > byAdding) seen.rearranged++;
    else layout.melds.forEach((meld, number) => expect(melds[number]).toEqual(expect.arrayContaining(meld)));
    if (left.length > 0) seen.incomplete++;
    if (layout.melds.flat().some((card) => !melds.flat().includes(card))) seen.redeclared++;
  }
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(150);
});

test('in whole games and on large boards the answer is legal, and nothing more can be laid after it', () => {
  const random = makeRandom('large', 'layout');
  const large = Array.from({ length: 60 }, (_, index) => dealtLayout(random, 30 - (index % 20), 70 - index));
  const layouts = [
    ...large,
    ...[2, 3, 4].flatMap((seats) => ['a', 'b', 'c'].flatMap((seed) => realLayouts(seed, seats))),
  ];
  for (const layout of layouts) {
    const { melds, left } = solve(layout);
    expect(solve({ hand: left.map((id) => ({ id })), melds })).toEqual({ melds, left });
  }
  expect(layouts.length).toBeGreaterThan(100);
});
