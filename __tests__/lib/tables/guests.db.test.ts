import {
  EMPTY,
  ME,
  memoryGame,
  move,
  newGuest,
  newUser,
  query,
  resultsAt,
  rummyGame,
  send,
  viewAt,
} from '@/__tests__/support/tables';
import { allow, LIMITS } from '@/lib/accounts/rate-limit';
import { releaseSeats } from '@/lib/tables/housekeeping';
import { create } from '@/lib/tables/open';

const flip = (position) => ({ type: 'flip', position });
const onDevice = async () => ({ ...(await newUser()), guestId: newGuest().guestId });

describe('a game that needs no account goes on, on the device where a user began it,', () => {
  test.each([
    ['after signing out', async (parent) => ({ ...parent, session: null })],
    [
      'after a change of password',
      async (parent) => (await query('update users set session_version = 1 where id = $1', parent.id)) && parent,
    ],
    [
      'after the account is deleted',
      async (parent) => {
        await releaseSeats(parent.id);
        await query('delete from users where id = $1', parent.id);
        return parent;
      },
    ],
  ])('%s', async (_how, endSession) => {
    const parent = await onDevice();
    const id = await memoryGame(parent);
    const children = await endSession(parent);
    expect(await move(children, id, flip(0))).toMatchObject({ refusal: null, table: { mine: [0, 1] } });
    const { successor } = (await send(children, id, 'again')).table;
    expect((await viewAt(children, successor)).mine).toEqual([0, 1]);
  });

  test('or on the one where they last moved, and its result is the account’s alone', async () => {
    const parent = await onDevice();
    const id = await memoryGame(parent);
    const tablet = newGuest();
    await move({ ...parent, guestId: tablet.guestId }, id, flip(0));
    expect((await viewAt({ ...parent, session: null }, id)).mine).toEqual([]);
    await send(tablet, id, 'again');
    expect(await resultsAt(id)).toMatchObject(Array(2).fill({ userId: parent.id, guestId: null }));
  });
});

test('a second account on the same device gets a seat of its own', async () => {
  const ana = await onDevice();
  const id = await memoryGame(ana, [ME, EMPTY]);
  const { table } = await send({ ...(await newUser()), guestId: ana.guestId }, id, 'join');
  expect(table).toMatchObject({ status: 'started', mine: [1] });
});

test('a seat at Rummy is never a guest’s', async () => {
  const { id, people, first } = await rummyGame();
  const guest = newGuest();
  await move({ ...people[first], guestId: guest.guestId }, id, { type: 'draw' });
  expect(await query('select from players where game_id = $1 and guest_id is not null', id)).toEqual([]);
  expect((await move(guest, id, { type: 'end-turn' })).refusal).toBe('sign-in-needed');
});

test('a guest who makes tables in a loop is stopped, and takes no more from the others at that address', async () => {
  const looper = newGuest();
  const id = await memoryGame(looper);
  for (let made = 1; made < LIMITS['tables-by-person'].count; made++) await allow('tables-by-person', looper.guestId);
  const usedAtAddresses = () => query(`select sum(count) from rate_limits where key like 'tables-by-address%'`);
  const before = await usedAtAddresses();
  const request = { moveId: 'more', kind: 'memory', options: { pairs: 6 }, seats: [ME] };
  expect(await create(looper, request)).toEqual({ refusal: 'too-many-requests' });
  expect((await send(looper, id, 'again')).refusal).toBe('too-many-requests');
  expect(await usedAtAddresses()).toEqual(before);
  expect(await create({ ...newGuest(), address: looper.address }, request)).toHaveProperty('tableId');
});
