import { finishRummy, memoryGame, newGuest, query, rummyGame, rummyRoom, stored } from '@/__tests__/support/tables';
import { releaseSeats, sweep } from '@/lib/tables/housekeeping';

const age = (id, days) =>
  query(
    `update games set created_at = now() - $2 * interval '1 day', updated_at = now() - $2 * interval '1 day'
     where id = $1`,
    id,
    days,
  );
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
