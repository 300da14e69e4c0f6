import { rummy } from '@/lib/games/rummy';
import { idsOf } from '@/lib/games/rummy/cards';
import { makeCards } from '@/lib/games/rummy/notation';
import { INITIAL_CARDS } from '@/lib/games/rummy/rules';
import { deal } from '@/scripts/arena/play';
import { after, DRAW, END, held, lay, refusalOf, stateOf, textOf, viewOf } from '../../../support/rummy';

describe('the deal', () => {
  test.each(INITIAL_CARDS)('gives each of four players %i cards, and the rest of 108 is the stock', (count) => {
    const { players, stock, squares } = deal('deal', { initialCards: count });
    expect(players.map(({ hand }) => hand.length)).toEqual([count, count, count, count]);
    expect(stock).toHaveLength(108 - 4 * count);
    expect(squares).toEqual(new Array(36).fill(null));
  });

  test('draws the first player at random', () => {
    const firsts = Array.from({ length: 40 }, (_, seed) => rummy.turn(deal(`${seed}`)).seat);
    expect(new Set(firsts)).toEqual(new Set([0, 1, 2, 3]));
  });
});

describe('laying', () => {
  const board = ['2H 3H 4H', '8C 8D 8S', '5H 6H 7H'];
  const EMPTY = 3;

  test.each([
    ['an opening is three cards on an empty square', false, 'KS KH KD', EMPTY, null],
    ['an opening may use jokers', false, 'KS JK=KH JK=KD', EMPTY, null],
    ['an opening is never four cards', false, 'KS KH KD KC', EMPTY, 'opening-needs-three'],
    ['an opening is a meld', false, 'KS KH QD', EMPTY, 'not-a-meld'],
    ['nothing is added before opening', false, '8H', 1, 'must-open-first'],
    ['after opening, a new meld may be longer', true, '9S 10S JS QS', EMPTY, null],
    ['a new meld is three cards or more', true, 'KS KH', EMPTY, 'too-few-cards'],
    ['a run may grow at both ends at once', true, '5H AH', 0, null],
    ['a card that fits two squares may go to the trio', true, '8H', 1, null],
    ['a card that fits two squares may go to the run', true, '8H', 2, null],
    ['a card that leaves a gap does not fit', true, '9H', 0, 'does-not-fit'],
    ['a valid trio does not fit on a run', true, 'KS KH KD', 0, 'does-not-fit'],
    ['a joker is declared before it is laid', true, 'JK', 1, 'joker-undeclared'],
    ['a joker fits only as the card that it is declared to be', true, 'JK=9H', 0, 'does-not-fit'],
    ['a lay has cards', true, '', 1, 'no-cards'],
    ['there are 36 squares', true, 'KS KH KD', 36, 'unknown-square'],
  ])('%s', (_rule, opened, cards, square, refusal) => {
    const state = stateOf({ hands: [`${cards} 2C`], board, opened });
    expect(refusalOf(state, lay(state, cards, square))).toBe(refusal);
  });

  test.each([
    ["a card that the player doesn't hold", (_own, other) => [other], 'card-not-in-hand'],
    ['one card twice', (own) => [own, own], 'card-repeated'],
    ['a plain card declared as another', (own) => [{ ...own, as: { rank: 8, suit: 'spades' } }], 'not-a-joker'],
  ])('a request that names %s is refused', (_case, cardsOf, refusal) => {
    const state = stateOf({ hands: ['8H 2C', '8H'], board });
    const cards = cardsOf(held(state, '8H')[0], held(state, '8H', 1)[0]);
    expect(refusalOf(state, { type: 'lay', square: 1, cards })).toBe(refusal);
  });

  test("a player may open and add to anyone's meld in one turn, for 10 points a card", () => {
    const start = stateOf({ hands: ['3C', 'KS KH KD KC AH 2C'], board, opened: false, turn: 1 });
    const state = after(start, lay(start, 'KS KH KD', EMPTY), lay(start, 'KC', EMPTY), lay(start, 'AH', 0));
    expect(state.players[1]).toMatchObject({ points: 50, pointsEarned: 50, hasOpened: true });
    expect(textOf(state.players[1].hand)).toBe('2C');
    expect(makeCards(state.squares[0].cards)).toBe('AH 2H 3H 4H');
    expect([state.squares[0].openedBy, state.squares[EMPTY].openedBy]).toEqual([0, 1]);
  });

  test('of two identical cards, only the one that is named is laid', () => {
    const state = stateOf({ hands: ['8H 8H'], board });
    const [first, second] = held(state, '8H 8H');
    expect(after(state, { type: 'lay', square: 1, cards: [second] }).players[0].hand).toEqual(idsOf([first]));
  });

  test('a joker stays the card that it was declared to be', () => {
    const state = stateOf({ hands: ['QS KS 2C'], board: ['10S JS JK=QS'] });
    expect(refusalOf(state, lay(state, 'QS', 0))).toBe('does-not-fit');
    expect(refusalOf(state, lay(state, 'KS', 0))).toBeNull();
  });
});

describe('a turn', () => {
  const start = stateOf({ hands: ['8H 2C'], board: ['8C 8D 8S'], stock: 'KS QS' });
  const LAY = lay(start, '8H', 0);

  test.each([
    ['drawing takes the top card', [DRAW], '8H 2C KS', 0],
    ['a player may draw after laying', [LAY, DRAW], '2C KS', 0],
    ['a player may lay after drawing', [DRAW, LAY], '2C KS', 0],
    ['ending without having laid or drawn draws first', [END], '8H 2C KS', 1],
    ['ending after drawing draws no more', [DRAW, END], '8H 2C KS', 1],
    ['ending after laying draws nothing', [LAY, END], '2C', 1],
    ['turns go round the table', [LAY, END, END, END, END], '2C', 0],
  ])('%s', (_rule, moves, hand, seat) => {
    const state = after(start, ...moves);
    expect([textOf(state.players[0].hand), rummy.turn(state).seat]).toEqual([hand, seat]);
  });

  test("last turn's lay doesn't spare this turn's draw", () => {
    const state = after({ ...start, stock: [0, 2, 3, 4] }, LAY, END, END, END, END, END);
    expect(state.players[0].hand).toHaveLength(2);
  });

  test('a player draws once', () => expect(refusalOf(after(start, DRAW), DRAW)).toBe('already-drawn'));

  test('an empty stock gives no card, and ending the turn passes', () => {
    const state = stateOf({ hands: ['2C'], stock: '' });
    expect(refusalOf(state, DRAW)).toBe('stock-empty');
    expect(rummy.apply(state, 0, END).events).toEqual([{ type: 'ended-turn', seat: 0 }]);
  });

  test.each([DRAW, END, LAY, { type: 'buy', special: 'eyes' }, { type: 'use', special: 'magician' }])(
    'nobody may $type out of turn',
    (move) => expect(rummy.apply(after(start, END), 0, move)).toEqual({ refusal: 'not-your-turn' }),
  );

  test('the cards that others have laid since your turn are marked as fresh', () => {
    const first = stateOf({ hands: ['8H 2C', '8H 3C'], board: ['8C 8D 8S'] });
    const second = after(first, lay(first, '8H', 0), END);
    const theirs = lay(second, '8H', 0);
    expect(viewOf(after(second, theirs, END, END, END)).fresh).toEqual(idsOf(theirs.cards));
  });
});

describe('the end', () => {
  const passes = (count: number) => new Array(count).fill(END);

  test('the first to lay their last card wins, whatever special cards they hold, and nothing more is played', () => {
    const start = stateOf({ hands: ['8H', '2C 3C', '2D', '2S 3S 4S'], board: ['8C 8D 8S'], specials: [['dog']] });
    const { state, events } = rummy.apply(start, 0, lay(start, '8H', 0));
    expect(rummy.outcome(state)).toEqual({ places: [1, 3, 2, 4] });
    expect(events.at(-1)).toEqual({ type: 'went-out', seat: 0 });
    expect(refusalOf(state, END)).toBe('game-over');
  });

  const stuck = stateOf({ hands: ['8H 2C 3D'], board: ['8C 8D 8S'], stock: '', specials: [['broom']] });
  const nearlyBlocked = { ...stuck, idleTurns: 3 };
  const sweep = (text) => ({ type: 'use', special: 'broom', cards: idsOf(held(stuck, text)) });

  test.each([
    ['four turns with an empty stock that lay nothing block the game', stuck, 4],
    ["a turn that begins with a card in the stock doesn't count", stateOf({ stock: 'KS' }), 5],
    ['a lay starts the count again', after(nearlyBlocked, lay(stuck, '8H', 0)), 5],
    ['so does a turn that leaves a swept card in the stock', after(nearlyBlocked, sweep('2C 3D')), 6],
    ['a card that is swept and drawn back changes nothing', after(nearlyBlocked, sweep('2C'), DRAW), 1],
  ])('%s', (_rule, start, turns) => {
    const last = after(start, ...passes(turns - 1));
    expect(rummy.outcome(last)).toBeNull();
    const { state, events } = rummy.apply(last, rummy.turn(last).seat, END);
    expect(rummy.outcome(state)).not.toBeNull();
    expect(events.at(-1).type).toBe('blocked');
  });

  test.each([
    ['places go by fewest cards', ['2C 3C', '2D', '2S 3S 4S', '2H 3H 4H 5H'], [0, 0, 90, 90], [2, 1, 3, 4]],
    ['then by most points earned', ['2C', '2D', '2S', '2H 3H'], [30, 50, 40, 90], [3, 1, 2, 4]],
    ['players still level share the place', ['2C', '2D', '2S 3S', '2H 3H'], [30, 30, 0, 0], [1, 1, 3, 3]],
  ])('%s', (_rule, hands, points, places) => {
    expect(rummy.outcome(after(stateOf({ hands, points, stock: '' }), ...passes(4)))).toEqual({ places });
  });

  test('points that were spent still count', () => {
    const start = stateOf({ hands: ['2C', '2D', '2S', '2H'], points: [40, 30, 20, 10], stock: '' });
    expect(rummy.outcome(after(start, { type: 'buy', special: 'dog' }, ...passes(4))).places).toEqual([1, 2, 3, 4]);
  });
});

describe('what a request may say', () => {
  test.each([
    null,
    { type: 'discard' },
    { type: 'lay', square: -1, cards: [] },
    { type: 'lay', square: 0.5, cards: [] },
    { type: 'lay', square: 0, cards: [{ id: '3' }] },
    { type: 'lay', square: 0, cards: [{ id: 104, as: { rank: 14, suit: 'hearts' } }] },
    { type: 'buy', special: 'constructor' },
    { type: 'use', special: 'dog' },
    { type: 'use', special: 'eyes', target: 4 },
  ])('%j is no move', (move) => expect(rummy.moveSchema.safeParse(move).success).toBe(false));

  test('the host may choose 10 to 14 cards, and gets 12 and hints by default', () => {
    const isAllowed = (initialCards) => rummy.optionsSchema.safeParse({ initialCards }).success;
    expect([9, 10, 14, 15].map(isAllowed)).toEqual([false, true, true, false]);
    expect(rummy.optionsSchema.parse({})).toEqual({ initialCards: 12, hints: true });
  });
});
