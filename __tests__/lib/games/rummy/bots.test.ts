import { makeRandom } from '@/lib/games/random';
import { rummy } from '@/lib/games/rummy';
import { chanceToFit, unseenCards } from '@/lib/games/rummy/counting';
import { makeCards } from '@/lib/games/rummy/notation';
import { playMatch } from '@/scripts/arena/match';
import { interval, quantile } from '@/scripts/arena/statistics';
import { after, stateOf, textOf, viewOf } from '../../../support/rummy';

function wordsFor(move) {
  if (move.type === 'lay') return `lay ${makeCards(move.cards)}`;
  if (move.type !== 'use') return move.type;
  return [move.special, move.target, move.cards && textOf(move.cards)].filter(Boolean).join(' ');
}

/** The first seat's turn in words, without the purchases that its uses imply. */
function turnOf(level, position) {
  const random = makeRandom('turn', level);
  const moves = [];
  for (let state = stateOf(position); state.turn === 0 && !rummy.outcome(state); state = after(state, moves.at(-1))) {
    moves.push(rummy.bots[level].choose(viewOf(state), rummy.recall(state, 0), random));
  }
  return moves
    .filter(({ type }) => type !== 'buy')
    .map(wordsFor)
    .join(', ');
}

const board = ['8C 8D 8S'];
const stock = 'QD ...';

test.each([
  ['lays all that it can, and then draws nothing', { hands: ['8H 2C 5D KS'] }, 'lay 8H, end-turn'],
  ['draws when it cannot lay', { hands: ['2C 5D KS'] }, 'draw, end-turn'],
  [
    'buys a joker that lays two more cards',
    { hands: ['KS KH 2C 5D'], points: [60] },
    'magician, lay KS KH JK=KD, end-turn',
  ],
  ['shops its way out', { hands: ['2C'], points: [100] }, 'magician, broom 2C, lay JK=8H'],
  ['sweeps from a large hand', { hands: ['2C 2H 5D 5S JH JC 9S'], points: [40] }, 'draw, broom 9S QD, end-turn'],
  ['sets the Dog on a last card', { hands: ['2C 5D', '3C 3D', '4C'], points: [40] }, 'dog 2, draw, end-turn'],
])('Normal %s', (_rule, position, turn) => expect(turnOf('normal', { board, stock, ...position })).toBe(turn));

test.each([
  ['keeps a card to lay after sweeping the rest', { hands: ['8H 2C 5D'], points: [40] }, 'broom 2C 5D, lay 8H'],
  [
    'pays for the Broom with the lays of the same turn',
    { hands: ['KS KH KD KC 8H 2C 5D'] },
    'lay KS KH KD KC, broom 2C 5D, lay 8H',
  ],
  ['holds back a meld that would help others', { hands: ['KS KH KD 2C 2D 5D 5H'] }, 'draw, end-turn'],
  ['lays it when the stock is low', { hands: ['KS KH KD 2C 2D 5D 5H'], stock: 'QD QS' }, 'lay KS KH KD, end-turn'],
  [
    'lays it to pay for a Dog',
    { hands: ['KS KH KD 2C 2D 5D 5H', '3C 3D'], points: [10] },
    'draw, lay KS KH KD, dog 1, end-turn',
  ],
  ['draws before laying when many cards would help', { hands: ['8H 2C 2D 5D 5H JS JC'] }, 'draw, lay 8H, end-turn'],
  ['does not draw when few would', { hands: ['8H 2C'] }, 'lay 8H, end-turn'],
])('Hard %s', (_rule, position, turn) => expect(turnOf('hard', { board, stock, ...position })).toBe(turn));

test('counting leaves out the hand, the board and the cards that this seat swept', () => {
  const start = stateOf({ hands: ['8H 2C 5D'], board: ['8C 8D 8S', 'QH KH AH'], specials: [['broom']] });
  const state = after(start, { type: 'use', special: 'broom', cards: [start.players[0].hand[0]] });
  const unseen = unseenCards(viewOf(state), rummy.recall(state, 0));
  // Four eights, two jacks of hearts and four jokers fit.
  expect(chanceToFit(state.squares, unseen)).toBe(10 / (108 - 9));
});

describe('the arena', () => {
  const passer = { choose: rummy.defaultMove };

  test('credits the challenger in every seat', () => {
    expect(playMatch(rummy.bots.hard, passer, 8, 'test')).toMatchObject({ wins: 1, firstPlayerWins: 0.25 });
  });

  test('shares a tied win, and counts every turn', () => {
    expect(playMatch(passer, passer, 4, 'test')).toMatchObject({ wins: 0.25, blocked: 1, medianTurns: 60 + 4 });
  });

  test("gives Wilson's interval and the nearest rank", () => {
    expect(interval(0.1, 100)).toEqual([expect.closeTo(0.0552, 4), expect.closeTo(0.1744, 4)]);
    expect([0.5, 0.99].map((share) => quantile([30, 4, 100, 2], share))).toEqual([4, 100]);
  });
});
