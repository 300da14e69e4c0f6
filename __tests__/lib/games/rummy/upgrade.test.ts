/** Release 1.0.0 kept no rules in its kits, states or views. */
import { makeRandom } from '@/lib/games/random';
import { rummy } from '@/lib/games/rummy';
import { DEFAULT_OPTIONS } from '@/lib/games/rummy/rules';
import { deal, play } from '@/scripts/arena/play';
import { OTHER_SETTINGS } from '../../../support/rummy';

const OLD_KIT = {
  shop: {
    magician: { price: 60, copies: 16 },
    dog: { price: 40, copies: 8 },
    broom: { price: 40, copies: 8 },
    eyes: { price: 20, copies: 8 },
    padlock: { price: 20, copies: 8 },
  },
};
const RULES = {
  name: 'first',
  squareCount: 36,
  openingCards: 3,
  pointsPerCard: 10,
  idleLimit: 4,
  dogCards: 3,
  broomCards: 2,
};

const saved = (stateOrView) => JSON.parse(JSON.stringify({ ...stateOrView, rules: undefined }));
const options = DEFAULT_OPTIONS;

test('a stored table gains the first rules and keeps the rest, and a part that was not read stays null', () => {
  const state = saved(deal('old'));
  expect(rummy.upgrade(1, { options, kit: OLD_KIT, state })).toEqual({
    options,
    kit: { ...OLD_KIT, rules: RULES },
    state: { ...state, rules: RULES },
  });
  expect(rummy.upgrade(1, { options, kit: null, state: null })).toEqual({ options, kit: null, state: null });
  expect(rummy.rulesName(state)).toBe('first');
});

test('a table that has rules of its own keeps them', () => {
  const [{ kit }] = OTHER_SETTINGS;
  const stored = { options, kit, state: deal('new', { kit }) };
  expect(rummy.upgrade(rummy.rulesVersion, stored)).toEqual(stored);
  expect(rummy.rulesName(stored.state)).toBe('no-shop');
});

test('a program may still deal from a kit that is only a shop', () => {
  const random = (purpose) => makeRandom('old', purpose);
  expect(rummy.setup({ options, kit: OLD_KIT, seatCount: 4, round: 0, random })).toEqual(deal('old'));
});

test('every function answers a saved state or view as it answers one of today', () => {
  const { easy, normal, hard } = rummy.bots;
  const steps = ['a', 'b'].flatMap((seed) => [...play(seed, [easy, normal, hard, easy])]);
  for (const { before, seat, move, state } of steps) {
    const viewer = { seats: [seat], isOnlyScreen: false };
    const answers = (passed) => {
      const view = passed(rummy.view(before, viewer));
      const recall = rummy.recall(passed(before), seat);
      return JSON.parse(
        JSON.stringify([
          rummy.apply(passed(before), seat, move),
          rummy.view(passed(state), viewer),
          [rummy.turn, rummy.outcome, rummy.scores, rummy.botPause].map((ask) => ask(passed(state))),
          [easy, normal, hard].map((bot) => bot.choose(view, recall, makeRandom('bot', 'old'))),
          rummy.defaultMove(view),
        ]),
      );
    };
    expect(answers(saved)).toEqual(answers((same) => same));
  }
  expect(steps.length).toBeGreaterThan(30);
});
