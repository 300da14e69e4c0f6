import fc from 'fast-check';
import { makeRandom } from '@/lib/games/random';
import { whoIsWho } from '@/lib/games/who-is-who';
import { MAX_QUESTIONS, needsWarning } from '@/lib/games/who-is-who/board';
import { predictor } from '@/lib/games/who-is-who/predictor';
import { fitting } from '@/lib/games/who-is-who/questions';
import { builtInDeck, dealWho } from '../../../support/who-is-who';

let deck;
beforeAll(async () => {
  deck = await builtInDeck('classic');
});

const idOf = (name) => deck.cards.findIndex((card) => card.name === name);
const namesOf = (cards) => cards.map((card) => deck.cards[card].name).sort();
const allBut = (...names) => deck.cards.map(({ name }) => name).filter((name) => !names.includes(name));
const hiding = (...names) => ({ ...dealWho(deck, 1, { seatCount: names.length }), secrets: names.map(idOf) });

const EASY = { type: 'easy', isOn: true };
const GLASSES = { type: 'ask', trait: 0, value: 0 };
const BEARD = { type: 'ask', trait: 1, value: 0 };
const BLOND = { type: 'ask', trait: 2, value: 0 };
const down = (name) => ({ type: 'turn-down', card: idOf(name) });
const naming = (name) => ({ type: 'name', card: idOf(name) });

/** Makes each move for whoever is on turn, and stops at a refusal. */
function after(start, ...moves) {
  return moves.reduce((state, move) => {
    if (state.refusal) return state;
    const applied = whoIsWho.apply(state, state.turn.seat, move);
    return 'refusal' in applied ? applied : applied.state;
  }, start);
}

test('the classic deck is every combination of glasses, beard and hair', () => {
  expect(deck.traits.map(({ values }) => values)).toEqual([
    ['si', 'no'],
    ['si', 'no'],
    ['ros', 'castany', 'bru'],
  ]);
  expect(deck.cards).toHaveLength(12);
  expect(new Set(deck.cards.map(({ values }) => values.join())).size).toBe(12);
});

test('rule 1: any card may be the secret, the cards are shuffled, and its place among them is anywhere', () => {
  const deals = Array.from({ length: 2400 }, (_, seed) => dealWho(deck, seed));
  const samples = [
    deals.map(({ secrets }) => secrets[0]),
    deals.map(({ boards }) => boards[0].cards[0]),
    deals.map(({ boards, secrets }) => boards[0].cards.indexOf(secrets[0])),
  ];
  for (const sample of samples) {
    const counts = deck.cards.map((_, value) => sample.filter((other) => other === value).length);
    // Each is expected 200 times, with a standard deviation of 13.5.
    expect(Math.min(...counts)).toBeGreaterThan(150);
    expect(Math.max(...counts)).toBeLessThan(250);
  }
});

test('rule 2: the secret’s twin can be turned down like any other card', () => {
  const state = after(hiding('Anna'), down('Anna'));
  expect(namesOf(state.boards[0].standing)).toEqual(allBut('Anna'));
  expect(state.ending).toBeNull();
});

test('rule 2: every secret that fits the answers gives the same view, events and refusals', () => {
  const move = fc.oneof(
    fc.record({ type: fc.constant('ask'), trait: fc.nat(3), value: fc.nat(2) }),
    fc.record({ type: fc.constant('turn-down'), card: fc.nat(12) }),
    fc.record({ type: fc.constant('easy'), isOn: fc.boolean() }),
  );
  function seenWith(start, secret, moves) {
    let state = { ...start, secrets: start.secrets.with(0, secret) };
    const seen = [];
    for (const next of moves) {
      const applied = whoIsWho.apply(state, state.turn.seat, next);
      if (applied.state?.ending) break;
      state = applied.state ?? state;
      for (const viewer of [[0], []].map((seats) => ({ seats, isOnlyScreen: true }))) {
        const events = applied.events?.map((event) => whoIsWho.viewEvent(event, viewer));
        seen.push([applied.refusal, events, whoIsWho.view(state, viewer), whoIsWho.recall(state, 0)]);
      }
    }
    return { state, seen };
  }
  const property = fc.property(fc.nat(), fc.constantFrom(1, 2), fc.array(move), (seed, seatCount, moves) => {
    const start = dealWho(deck, seed, { seatCount });
    const { state, seen } = seenWith(start, start.secrets[0], moves);
    const [{ cards, answers }] = state.boards;
    for (const other of fitting(state.faces, cards, answers)) {
      expect(JSON.stringify(seenWith(start, other, moves).seen.slice(0, seen.length))).toBe(JSON.stringify(seen));
    }
  });
  fc.assert(property, { seed: 1 });
});

test('rule 3: a card that was turned down never comes back', () => {
  expect(after(hiding('Anna'), down('Biel'), down('Biel'))).toEqual({ refusal: 'not-standing' });
  expect(after(hiding('Anna'), down('Biel'), EASY, GLASSES).boards[0].standing).not.toContain(idOf('Biel'));
});

test('rule 5: the answers are the secret’s, and are kept in order', () => {
  expect(after(hiding('Anna'), GLASSES, BEARD).boards[0].answers.map(({ isYes }) => isYes)).toEqual([true, false]);
  expect(after(hiding('Anna'), { ...GLASSES, value: 2 })).toEqual({ refusal: 'unknown-question' });
  expect(after(hiding('Anna'), { ...GLASSES, trait: 3 })).toEqual({ refusal: 'unknown-question' });
});

test('rule 7: the warning is due after a question with no card turned down since, but never in EASY', () => {
  const warns = (...moves) => needsWarning(after(hiding('Anna'), ...moves).boards[0]);
  expect([warns(), warns(GLASSES, down('Kai')), warns(EASY, GLASSES, GLASSES)]).toEqual([false, false, false]);
  expect([warns(GLASSES), warns(down('Kai'), GLASSES)]).toEqual([true, true]);
});

test('questions run out, so that a table cannot grow for ever, and the game can still be won', () => {
  const tired = after(hiding('Anna'), ...Array(MAX_QUESTIONS).fill(GLASSES));
  expect(after(tired, BEARD)).toEqual({ refusal: 'too-many-questions' });
  expect(after(tired, ...allBut('Anna').map(down)).ending.isRight).toBe(true);
});

test.each(['easy', 'normal', 'hard'])(
  'a bot (%s) that takes over a seat with no questions left names a face',
  (level) => {
    const tired = after(hiding('Anna', 'Leo'), ...Array(2 * MAX_QUESTIONS).fill(GLASSES));
    const view = whoIsWho.view(tired, { seats: [0], isOnlyScreen: false });
    expect(whoIsWho.bots[level].choose(view, tired.faces, makeRandom('seed', 'bot')).type).toBe('name');
  },
);

test('rule 9: EASY turns down the cards that don’t fit, and is settled by the first question', () => {
  expect(namesOf(after(hiding('Anna'), EASY, GLASSES, BEARD).boards[0].standing)).toEqual(['Anna', 'Gael', 'Iris']);
  expect(after(hiding('Anna'), GLASSES).boards[0].standing).toHaveLength(12);
  expect(after(hiding('Anna'), EASY, { ...EASY, isOn: false }, GLASSES).boards[0].standing).toHaveLength(12);
  expect(after(hiding('Anna'), GLASSES, EASY)).toEqual({ refusal: 'easy-too-late' });
});

test.each([
  ['the same card wins', () => allBut('Anna').map(down), 1],
  ['another card loses', () => allBut('Leo').map(down), 2],
  ['an EASY answer that leaves the secret wins', () => [EASY, GLASSES, BEARD, BLOND], 1],
  ['an EASY answer that leaves no card loses', () => [EASY, down('Anna'), GLASSES, BEARD, BLOND], 2],
])('rule 10: %s, and the secret is turned over', (_rule, moves, place) => {
  expect(whoIsWho.outcome(after(hiding('Anna'), ...moves().slice(0, -1)))).toBeNull();
  const state = after(hiding('Anna'), ...moves());
  expect(whoIsWho.outcome(state)).toEqual({ places: [place] });
  expect(whoIsWho.view(state, { seats: [0], isOnlyScreen: true }).ending.secrets).toEqual([idOf('Anna')]);
});

describe('a duel', () => {
  test('a side’s own face says nothing of the one that it has to find', () => {
    const deals = Array.from({ length: 2400 }, (_, seed) => dealWho(deck, seed, { seatCount: 2 }));
    expect(new Set(deals.map(({ secrets }) => secrets.join())).size).toBe(12 * 12);
  });

  test('in the next game the other side starts', () => {
    expect([0, 1, 2].map((round) => dealWho(deck, 1, { seatCount: 2, round }).turn.seat)).toEqual([0, 1, 0]);
  });

  test('asking and naming wait for the turn, and arranging one’s own board does not', () => {
    expect([GLASSES, naming('Anna'), down('Anna'), EASY].map(whoIsWho.isFreeMove)).toEqual([false, false, true, true]);
  });

  test('a card that was turned down can’t be named', () => {
    expect(after(hiding('Anna', 'Leo'), down('Anna'), naming('Anna'))).toEqual({ refusal: 'not-standing' });
  });

  test('a question takes the turn and is answered from the asker’s own secret', () => {
    const state = after(hiding('Anna', 'Leo'), GLASSES, down('Kai'), GLASSES);
    expect(state.boards.map(({ answers }) => answers.map(({ isYes }) => isYes))).toEqual([[true], [false]]);
    expect(state.turn).toEqual({ count: 2, seat: 0 });
  });

  test('each side sees the face that the other is looking for', () => {
    const faceOf = (seats) => whoIsWho.view(hiding('Anna', 'Leo'), { seats, isOnlyScreen: false }).ownFace;
    expect([[0], [1], []].map(faceOf)).toEqual([idOf('Leo'), idOf('Anna'), null]);
  });

  test('the right name wins and a wrong name loses', () => {
    expect(whoIsWho.outcome(after(hiding('Anna', 'Leo'), naming('Anna')))).toEqual({ places: [1, 2] });
    expect(whoIsWho.outcome(after(hiding('Anna', 'Leo'), naming('Leo')))).toEqual({ places: [2, 1] });
    expect(after(hiding('Anna'), naming('Anna'))).toEqual({ refusal: 'not-a-duel' });
  });

  test('the last card stays up, and has still to be named', () => {
    const state = after(hiding('Anna', 'Leo'), ...allBut('Anna').map(down));
    expect(state.ending).toBeNull();
    const view = whoIsWho.view(state, { seats: [0], isOnlyScreen: false });
    expect(predictor.check(view, down('Anna'))).toBe('last-card');
  });
});
