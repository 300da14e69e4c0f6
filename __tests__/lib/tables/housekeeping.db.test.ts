import {
  age,
  finishRummy,
  memoryGame,
  move,
  newGuest,
  query,
  rummyGame,
  rummyRoom,
  send,
  stored,
  viewAt,
} from '@/__tests__/support/tables';
import { getConnection } from '@/db';
import { releaseSeats, sweep } from '@/lib/tables/housekeeping';
import { replayOf } from '@/lib/tables/read';

const statusOf = async (id) => (await query('select status from games where id = $1', id))[0]?.status ?? 'deleted';

async function finished() {
  const { id, people } = await rummyGame(1);
  await finishRummy(id, people);
  return id;
}

test.each([
  ['a room made today stays open', async () => (await rummyRoom()).id, 0, 0],
  ['a room closes after a day', async () => (await rummyRoom()).id, 2, 3],
  ['a game waits for a week', async () => (await rummyGame()).id, 6, 1],
  ['a game closes after a week', async () => (await rummyGame()).id, 8, 3],
  ["a guest's game is deleted after 30 days", () => memoryGame(newGuest()), 31, 'deleted'],
  ['a finished game of Rummy is kept', finished, 400, 2],
])('%s', async (_rule, make, days, status) => {
  const id = await make();
  await age(id, days);
  await sweep();
  expect(await statusOf(id)).toBe(status);
});

test('a game that began long ago is kept while it is played', async () => {
  const guest = newGuest();
  const id = await memoryGame(guest);
  await age(id, 31);
  await move(guest, id, { type: 'flip', position: 0 });
  await sweep();
  expect(await statusOf(id)).toBe(1);
});

test('a game whose players come back in the middle of a sweep is not closed', async () => {
  const guest = newGuest();
  const id = await memoryGame(guest);
  await age(id, 8);
  // The sweep lists what is abandoned through Drizzle, and then loads each table with a statement.
  const connection = await getConnection();
  const load = jest.spyOn(connection, 'query').mockImplementationOnce(async (...statement) => {
    load.mockRestore();
    await query(`update games set version = version + 1, updated_at = now() where id = $1`, id);
    return connection.query(...statement);
  });
  await sweep();
  expect(await statusOf(id)).toBe(1);
});

test('a game that is closed before its end keeps its seed and has no replay', async () => {
  const { id, people } = await rummyGame();
  await age(id, 8);
  await sweep();
  expect(await viewAt(people[0], id)).toMatchObject({ status: 'closed', seed: null });
  expect(await replayOf(people[0], id)).toBeNull();
});

describe('when an account is deleted', () => {
  test('a bot takes its seat and its cards, and the game can be finished', async () => {
    const { id, people } = await rummyGame(2);
    const before = await stored(id);
    await releaseSeats(people[1].id);
    await query('delete from users where id = $1', people[1].id);
    const after = await stored(id);
    expect(after.players[1]).toMatchObject({ bot: 'normal', name: '', userId: null });
    expect(after.state).toEqual(before.state);
    await finishRummy(id, people);
    expect(await statusOf(id)).toBe(2);
  });

  test('its salt stays, so that the others can still verify the deal', async () => {
    const { id, people } = await rummyRoom(2);
    const salt = 'ab'.repeat(16);
    await send(people[1], id, 'salt', { salt });
    await send(people[0], id, 'start');
    await releaseSeats(people[1].id);
    expect((await viewAt(people[0], id)).seats[1]).toMatchObject({ bot: 'normal', salt });
  });

  test('a finished game loses only the name', async () => {
    const { id, people } = await rummyGame(2);
    await finishRummy(id, people);
    const before = await stored(id);
    await releaseSeats(people[1].id);
    expect(await stored(id)).toEqual({
      ...before,
      rows: expect.anything(),
      players: before.players.with(1, { ...before.players[1], name: '', userId: null }),
    });
  });

  test('a game with nobody else in it closes', async () => {
    const { id, people } = await rummyGame(1);
    await releaseSeats(people[0].id);
    expect(await statusOf(id)).toBe(3);
  });
});
