import {
  EMPTY,
  finishRummy,
  ME,
  memoryGame,
  move,
  newGuest,
  newUser,
  rummyGame,
  send,
  stored,
  viewAt,
} from '@/__tests__/support/tables';

test('everyone who accepts a rematch lands at one table, with the same options and bots and a new seed', async () => {
  const { id, people } = await rummyGame(3, { clock: 120, pace: 'fast' });
  expect((await send(people[0], id, 'again')).refusal).toBe('not-finished');
  await finishRummy(id, people);

  const answers = await Promise.all(people.map((person) => send(person, id, 'again')));
  const [successor, ...others] = new Set(answers.map(({ table }) => table.successor));
  expect(others).toEqual([]);
  const [before, after] = [await stored(id), await stored(successor)];
  expect(after.players.map(({ userId, bot }) => userId ?? bot).sort()).toEqual(
    [...people.map((person) => person.id), 'normal'].sort(),
  );
  expect(after).toMatchObject({ options: before.options, terms: { clock: 120, pace: 'fast' } });
  expect(after.seed).not.toBe(before.seed);
  expect((await viewAt(await newUser(), id)).successor).toBeNull();
});

test('a restart on one screen keeps the names, closes the old game, and the other player starts', async () => {
  const guest = newGuest();
  const id = await memoryGame(guest, [
    { who: 'me', name: 'Laia' },
    { who: 'me', name: 'Mar' },
  ]);
  const { table } = await send(guest, id, 'again');
  const next = await viewAt(guest, table.successor);
  expect(next).toMatchObject({ status: 'started', seats: [{ name: 'Laia' }, { name: 'Mar' }] });
  expect(next.game.turn.seat).toBe(1 - table.game.turn.seat);
  expect((await move(guest, id, { type: 'flip', position: 0 })).refusal).toBe('game-over');
  expect((await send(guest, id, 'again')).table.successor).toBe(next.id);
});

test('a restart by link needs both to agree', async () => {
  const [host, friend] = [newGuest(), newGuest()];
  const id = await memoryGame(host, [ME, EMPTY]);
  await send(friend, id, 'join');
  expect((await send(host, id, 'again')).table).toMatchObject({ status: 'started', successor: null });
  await send(friend, id, 'decline-again');
  expect((await send(friend, id, 'again')).table.successor).toBeNull();
  expect((await send(host, id, 'again')).table).toMatchObject({ status: 'closed', successor: expect.any(String) });
});
