import { hash } from 'node:crypto';
import {
  BOT,
  createTable,
  EMPTY,
  ME,
  memoryGame,
  newGuest,
  newUser,
  newUsers,
  openFor,
  query,
  rummyGame,
  rummyRoom,
  send,
  stored,
  viewAt,
} from '@/__tests__/support/tables';
import { lobbyFor } from '@/lib/tables/read';

const SALT = 'a'.repeat(32);

async function roomWith(seats, settings = {}) {
  const host = await newUser();
  return { host, id: await createTable(host, { kind: 'rummy', seats, settings }) };
}

test('five people take the last seat at once: one sits, and four are told that the table is full', async () => {
  const { id, host } = await roomWith([ME, BOT, BOT, EMPTY]);
  const people = await newUsers(5);
  const refusals = (await Promise.all(people.map((person) => send(person, id, 'join')))).map(({ refusal }) => refusal);
  expect(refusals.filter((refusal) => refusal === 'table-full')).toHaveLength(4);
  expect((await viewAt(host, id)).seats[3].name).toBe(people[refusals.indexOf(null)].name);
});

test('joining from a second browser finds the same seat', async () => {
  const { id } = await roomWith([ME, EMPTY, EMPTY, EMPTY]);
  const friend = await newUser();
  await Promise.all([send(friend, id, 'join'), send({ ...friend, guestId: 'other' }, id, 'join')]);
  expect(await viewAt(friend, id)).toMatchObject({ mine: [1], seats: [{}, {}, null, null] });
});

test("in Rummy a person goes by their account's name", async () => {
  const { id } = await roomWith([ME, EMPTY, EMPTY, EMPTY]);
  const friend = await newUser();
  expect((await send(friend, id, 'join', { name: 'Someone else' })).table.seats[1].name).toBe(friend.name);
});

test('only the host starts, once all four seats are filled, and only once', async () => {
  const { id, host } = await roomWith([ME, EMPTY, EMPTY, BOT]);
  const friend = await newUser();
  await send(friend, id, 'join');
  expect((await send(host, id, 'start')).refusal).toBe('seats-empty');
  await send(host, id, 'add-bot', { seat: 2, level: 'hard' });
  expect((await send(friend, id, 'start')).refusal).toBe('not-host');
  expect((await send(await newUser(), id, 'start')).refusal).toBe('not-seated');
  expect((await send(host, id, 'start')).table.game.hand).toHaveLength(12);
  expect((await send(host, id, 'start')).refusal).toBe('already-started');
});

test('the host fills and frees seats, and nobody else does', async () => {
  const { id, people } = await rummyRoom(2);
  expect((await send(people[1], id, 'free-seat', { seat: 2 })).refusal).toBe('not-host');
  expect((await send(people[0], id, 'add-bot', { seat: 1, level: 'easy' })).refusal).toBe('seat-taken');
  expect((await send(people[0], id, 'add-bot', { seat: 6, level: 'easy' })).refusal).toBe('bad-request');
  await send(people[0], id, 'free-seat', { seat: 1 });
  expect(await viewAt(people[1], id)).toMatchObject({ mine: [], seats: [{}, null, {}, {}] });
});

test('a host who leaves hands the room to the next person, and the last one closes it', async () => {
  const { id, people } = await rummyRoom(2);
  await send(people[0], id, 'leave');
  expect(await viewAt(people[1], id)).toMatchObject({ status: 'waiting', host: 1 });
  await send(people[1], id, 'leave');
  expect((await stored(id)).status).toBe('closed');
  expect((await send(people[0], id, 'join')).refusal).toBe('game-over');
});

test('a started game takes nobody else, who may watch but sees no hand', async () => {
  const { id } = await rummyGame();
  expect(await send(await newUser(), id, 'join')).toMatchObject({
    refusal: 'table-full',
    table: { mine: [], game: { hand: [] } },
  });
});

test('a table that starts itself shows its commitment first, and deals when the salt arrives', async () => {
  const { id, host } = await roomWith([ME, BOT, BOT, BOT], { startsItself: true });
  const commitment = hash('sha256', (await stored(id)).seed);
  expect(await viewAt(host, id)).toMatchObject({ status: 'waiting', commitment, seed: null });
  expect((await send(host, id, 'salt', { salt: SALT })).table).toMatchObject({ status: 'started', commitment });
});

test("a seat's first salt stands", async () => {
  const { id, people } = await rummyRoom(1);
  await send(people[0], id, 'salt', { salt: SALT });
  expect((await send(people[0], id, 'salt', { salt: 'b'.repeat(32) })).table.seats[0].salt).toBe(SALT);
});

test('a friend who opens a Memory link types a name and is in', async () => {
  const id = await memoryGame(newGuest(), [ME, EMPTY]);
  const { table } = await send(newGuest(), id, 'join', { name: 'Laia' });
  expect(table).toMatchObject({ status: 'started', mine: [1], seats: [{}, { name: 'Laia' }], game: { layout: null } });
});

const leaveFor = (id, seat, seconds) =>
  query(
    `update players set present_until = now() - $3 * interval '1 second' where game_id = $1 and number = $2`,
    ...[id, seat, seconds],
  );

test('after two minutes without its host, a room passes to the next person who is there', async () => {
  const { id, people } = await rummyRoom(3, { isListed: true });
  await leaveFor(id, 0, 110);
  await leaveFor(id, 1, 30);
  expect((await viewAt(people[2], id)).host).toBe(0);
  await leaveFor(id, 0, 121);
  expect(await viewAt(people[2], id)).toMatchObject({ host: 2, seats: [{ name: people[0].name }, {}, {}, {}] });
  expect((await send(people[2], id, 'start')).table.status).toBe('started');
});

test('a room stays with an absent host while nobody else is there', async () => {
  const { id } = await rummyRoom(2);
  await leaveFor(id, 0, 600);
  await leaveFor(id, 1, 30);
  expect((await viewAt(await newUser(), id)).host).toBe(0);
});

test('every guest whose seat the host frees stays out, and not only the last', async () => {
  const [host, ...guests] = [newGuest(), newGuest(), newGuest()];
  const id = await openFor([host, null], { kind: 'memory', options: { pairs: 6 }, terms: { startsItself: false } });
  for (const guest of guests) {
    await send(guest, id, 'join');
    await send(host, id, 'free-seat', { seat: 1 });
  }
  for (const guest of guests) expect((await send(guest, id, 'join')).refusal).toBe('seat-freed');
});

test('a room for friends is in their lobby alone, and a public one is in everyone’s', async () => {
  const [unlisted, listed] = [await rummyRoom(2), await rummyRoom(2, { isListed: true })];
  const idsFor = async (person) => (await lobbyFor(person, 'rummy', 1)).tables.map(({ id }) => id);
  expect(await idsFor(unlisted.people[1])).toEqual(expect.arrayContaining([unlisted.id, listed.id]));
  expect(await idsFor(listed.people[1])).not.toContain(unlisted.id);
});

test('someone whose seat the host frees can’t sit back, unless they lost it for being away', async () => {
  const { id, people } = await rummyRoom(3);
  await leaveFor(id, 2, 121);
  for (const seat of [1, 2]) await send(people[0], id, 'free-seat', { seat });
  expect(await send(people[1], id, 'join')).toMatchObject({ refusal: 'seat-freed', table: { mine: [] } });
  expect((await send(people[2], id, 'join')).table.mine).toEqual([1]);
});

test.each(['\u2800', '\u3164\u200b', '\u202e'])('a name that shows nothing (%j) is no name', async (name) => {
  const id = await memoryGame(newGuest(), [ME, EMPTY]);
  expect((await send(newGuest(), id, 'join', { name })).table.seats[1].name).toBe('');
});
