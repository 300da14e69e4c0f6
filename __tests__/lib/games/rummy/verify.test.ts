import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { hashOf, mixSeed } from '@/lib/games/random';
import { rummy } from '@/lib/games/rummy';
import { DEFAULT_OPTIONS, SHOP } from '@/lib/games/rummy/constants';
import { verify } from '@/lib/games/rummy/verify';
import { deal, play } from '@/scripts/arena/play';
import { textOf } from '../../../support/rummy';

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
  return JSON.parse(JSON.stringify({ table, kit: { shop: SHOP }, start, moves }));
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

test('a browser that kept nothing checks the deal and the moves, and claims no more', () => {
  expect(verify(replay(), { commitment: null, salt: null })).toEqual({ ...PASSED, commitment: null, salt: null });
});

test.each([
  ['another seed', ({ table }) => (table.seed = 'f'.repeat(64)), ['commitment', 'deal']],
  ['a seed that is not revealed', ({ table }) => (table.seed = null), ['commitment', 'deal']],
  ["this browser's salt left out", ({ table }) => (table.seats[0].salt = null), ['salt', 'deal']],
  ["another's salt changed", ({ table }) => (table.seats[2].salt = 'c3'.repeat(16)), ['deal']],
  ['two cards swapped under the stock', ({ start }) => start.stock.push(...start.stock.splice(-2).reverse()), ['deal']],
  ['another first player', ({ start }) => start.turn++, ['deal', 'moves']],
  ['a move out of turn', ({ moves }) => (moves[0].seat = (moves[0].seat + 1) % 4), ['moves']],
  ['a game cut short', ({ moves }) => moves.pop(), ['moves']],
  ['a wrong winner', ({ table }) => table.seats.forEach((seat) => (seat.place = 1)), ['moves']],
])('%s is caught', (_case, change, failed) => {
  const changed = replay();
  change(changed);
  expect(verify(changed, KEPT)).toEqual({ ...PASSED, ...Object.fromEntries(failed.map((check) => [check, false])) });
});
