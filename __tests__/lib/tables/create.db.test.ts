import { BOT, createTable, EMPTY, ME, newGuest, newUser, NOBODY, query, viewAt } from '@/__tests__/support/tables';
import { allow, LIMITS } from '@/lib/accounts/rate-limit';
import { create } from '@/lib/tables/open';
import { read } from '@/lib/tables/read';

const RUMMY = { moveId: 'first', kind: 'rummy', options: {}, seats: [ME, EMPTY, EMPTY, EMPTY] };
const MEMORY = { moveId: 'first', kind: 'memory', options: { pairs: 6 }, seats: [ME, ME] };

test('a repeated request makes one table, even when the copies arrive together', async () => {
  const user = await newUser();
  const answers = await Promise.all([1, 2, 3].map(() => create(user, RUMMY)));
  expect(new Set(answers.map(({ tableId }) => tableId)).size).toBe(1);
  expect(await query('select game_id from players where user_id = $1', user.id)).toHaveLength(1);
});

test("someone else's move id makes another table", async () => {
  const [one, other] = [await create(newGuest(), MEMORY), await create(newGuest(), MEMORY)];
  expect(one.tableId).toMatch(/^[0-9a-f]{24}$/);
  expect(other.tableId).not.toBe(one.tableId);
});

test('Rummy needs an account, to make a table and to look at one', async () => {
  expect(await create(newGuest(), RUMMY)).toEqual({ refusal: 'sign-in-needed' });
  const id = await createTable(await newUser(), RUMMY);
  expect(await read(newGuest(), id)).toEqual({ refusal: 'sign-in-needed' });
});

test('Memory takes a guest, and starts as soon as its seats are full', async () => {
  const guest = newGuest();
  expect(await viewAt(guest, await createTable(guest, MEMORY))).toMatchObject({ status: 'started', mine: [0, 1] });
});

test.each([
  ['a public table has a 60 second clock', { isListed: true }, 60],
  ['a table for friends has none', { isListed: false }, 0],
  ['the host may choose otherwise', { isListed: true, clock: 0 }, 0],
])('%s', async (_rule, settings, clock) => {
  const user = await newUser();
  expect((await viewAt(user, await createTable(user, { ...RUMMY, settings }))).settings.clock).toBe(clock);
});

test.each([
  ['nothing', undefined],
  ['an unknown game', { ...RUMMY, kind: 'chess' }],
  ['options outside the rules', { ...RUMMY, options: { initialCards: 40 } }],
  ['too few seats', { ...RUMMY, seats: [ME, BOT] }],
  ['two Rummy seats for one person', { ...RUMMY, seats: [ME, ME, BOT, BOT] }],
  ['a table without its creator', { ...RUMMY, seats: [BOT, BOT, BOT, BOT] }],
  ['a clock that is not offered', { ...RUMMY, settings: { clock: 1 } }],
  ['a name that is too long', { ...MEMORY, seats: [{ who: 'me', name: 'a'.repeat(25) }] }],
  ["a move id like the server's own", { ...RUMMY, moveId: 'server:1' }],
])('%s is a bad request', async (_what, request) => {
  expect(await create(await newUser(), request)).toEqual({ refusal: 'bad-request' });
});

test.each([
  ['markup stays text', '<b>Núria</b>', '<b>Núria</b>'],
  ['spaces are tidied', '  Ana \n Mar ', 'Ana Mar'],
  ['what Postgres cannot store is dropped', 'Ana\u0000\ud83d', 'Ana'],
  ['an emoji counts as one character', '🪐'.repeat(24), '🪐'.repeat(24)],
])('in a name, %s', async (_rule, name, shown) => {
  const guest = newGuest();
  const id = await createTable(guest, { ...MEMORY, seats: [{ who: 'me', name }] });
  expect((await viewAt(guest, id)).seats[0].name).toBe(shown);
});

test('an address that has made too many tables is refused', async () => {
  const guest = newGuest();
  await query('delete from rate_limits');
  await allow('tables-by-address', guest.address);
  await query('update rate_limits set count = $1', LIMITS['tables-by-address'].count);
  expect(await create(guest, MEMORY)).toEqual({ refusal: 'too-many-requests' });
});

test.each(['missing', '', '../users', 'a\u0000', 'x'.repeat(5000)])(
  'table %#: an unknown id is refused',
  async (id) => {
    expect(await read(NOBODY, id)).toEqual({ refusal: 'unknown-table' });
  },
);
