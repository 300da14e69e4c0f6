import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { hashOf, makeRandom, mixSeed } from '@/lib/games/random';
import { rummy } from '@/lib/games/rummy';
import { DEFAULT_OPTIONS, FIRST_KIT } from '@/lib/games/rummy/rules';
import { apply } from '@/lib/games/rummy/state';
import { verify } from '@/lib/games/rummy/verify';
import { deal, play } from '@/scripts/arena/play';
import { textOf } from '../../../support/rummy';

jest.mock('../../../../lib/games/rummy/state', () => {
  const actual = jest.requireActual('../../../../lib/games/rummy/state');
  return { ...actual, apply: jest.fn(actual.apply) };
});

const SEED = '0123456789abcdef'.repeat(4);
const SALTS = ['a1'.repeat(16), null, 'b2'.repeat(16), null];
const KEPT = { commitment: hashOf(SEED), salt: SALTS[0] };
const PASSED = { commitment: true, salt: true, deal: true, moves: true };

const start = deal(mixSeed(SEED, SALTS));
const steps = [...play(SEED, new Array(4).fill(rummy.bots.normal), start)];
const { places } = rummy.outcome(steps.at(-1).state);

function replay() {
  const seats = SALTS.map((salt, seat) => ({ salt, place: places[seat] }));
  const moves = steps.map(({ seat, move }) => ({ seat, move }));
  const table = { seed: SEED, options: DEFAULT_OPTIONS, seats };
  return JSON.parse(JSON.stringify({ table, kit: FIRST_KIT, start, moves }));
}

test("the check in docs/shuffle.md prints the document's worked example, which is the deal that the rules make", () => {
  const doc = readFileSync('docs/shuffle.md', 'utf8');
  const [script, example] = ['js', 'text'].map((language) => doc.split(`\`\`\`${language}\n`)[1].split('```')[0]);
  expect(execFileSync(process.execPath, ['--input-type=module'], { input: script, encoding: 'utf8' })).toBe(example);
  expect(example.trimEnd().split('\n')).toEqual([
    `commitment ${hashOf(SEED)}`,
    `mixed ${mixSeed(SEED, SALTS)}`,
    ...start.players.map(({ hand }, seat) => `seat ${seat + 1}: ${textOf(hand)}`),
    `stock: ${textOf(start.stock)}`,
    `first: seat ${rummy.turn(start).seat + 1}`,
  ]);
});

test('an honest game passes, in whatever order the database gives its keys', () => {
  const honest = replay();
  expect(verify(honest, KEPT)).toEqual(PASSED);
  honest.start = Object.fromEntries(Object.entries(honest.start).reverse());
  expect(verify(honest, KEPT)).toEqual(PASSED);
});

test('a game that was stored before a field of the state existed passes, and so does one with a field now gone', () => {
  const older = replay();
  delete older.start.beganWithEmptyStock;
  older.start.retired = true;
  expect(verify(older, KEPT)).toEqual(PASSED);
});

test("the moves are played again with the table's own chance", () => {
  jest.mocked(apply).mockClear();
  verify(replay(), KEPT);
  const draw = (random) => random.below(2 ** 32);
  const drawn = jest.mocked(apply).mock.calls.map(([, , , chance]) => draw(chance('luck')));
  expect(drawn).toEqual(steps.map(() => draw(makeRandom(mixSeed(SEED, SALTS), 'luck'))));
});

test('a browser that kept nothing checks the deal and the moves, and claims no more', () => {
  expect(verify(replay(), { commitment: null, salt: null })).toEqual({ ...PASSED, commitment: null, salt: null });
});

test.each([
  ['another seed', ({ table }) => (table.seed = 'f'.repeat(64)), ['commitment', 'deal']],
  ['a seed that is not revealed', ({ table }) => (table.seed = null), ['commitment', 'deal']],
  ["this browser's salt left out", ({ table }) => (table.seats[0].salt = null), ['salt', 'deal']],
  ["another's salt changed", ({ table }) => (table.seats[2].salt = 'c3'.repeat(16)), ['deal']],
  ['two cards swapped under the stock', ({ start }) => start.stock.push(...start.stock.splice(-2).reverse()), ['deal']],
  ['a hand in another order', ({ start }) => start.players[1].hand.reverse(), ['deal']],
  ['the hands at other seats', ({ start }) => start.players.reverse(), ['deal', 'moves']],
  ['another first player', ({ start }) => start.turn++, ['deal', 'moves']],
  ['a move out of turn', ({ moves }) => (moves[0].seat = (moves[0].seat + 1) % 4), ['moves']],
  ['a game cut short', ({ moves }) => moves.pop(), ['moves']],
  ['a wrong winner', ({ table }) => table.seats.forEach((seat) => (seat.place = 1)), ['moves']],
])('%s is caught', (_case, change, failed) => {
  const changed = replay();
  change(changed);
  expect(verify(changed, KEPT)).toEqual({ ...PASSED, ...Object.fromEntries(failed.map((check) => [check, false])) });
});

test('a game in which a seat began with points is caught', () => {
  const { seat } = rummy.turn(start);
  const rich = { ...start, players: start.players.with(seat, { ...start.players[seat], points: 500 }) };
  const move = { type: 'buy', special: 'eyes' };
  const played = [...play(SEED, new Array(4).fill(rummy.bots.normal), rummy.apply(rich, seat, move).state)];
  const changed = { ...replay(), start: rich, moves: [{ seat, move }, ...played] };
  rummy.outcome(played.at(-1).state).places.forEach((place, seat) => (changed.table.seats[seat].place = place));
  expect(verify(changed, KEPT)).toEqual({ ...PASSED, moves: false });
});
