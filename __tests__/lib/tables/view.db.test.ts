import { finishRummy, move, newUser, NOBODY, rummyGame, stored, viewAt } from '@/__tests__/support/tables';
import { makeRandom } from '@/lib/games/random';
import { readSteps } from '@/lib/tables/read';
import { viewOf } from '@/lib/tables/view';

afterEach(() => jest.restoreAllMocks());

/** The same table, with the stock and every hand but one dealt anew. */
function redealt(table, seat) {
  const { state } = table;
  const others = state.players.flatMap(({ hand }, index) => (index === seat ? [] : hand));
  const hidden = makeRandom('other', String(table.version)).shuffle([...state.stock, ...others]);
  const players = state.players.map((player, index) =>
    index === seat ? player : { ...player, hand: hidden.splice(0, player.hand.length) },
  );
  return { ...table, state: { ...state, players, stock: hidden } };
}

test("at no point in a game does a view depend on another seat's cards or the stock's order", async () => {
  const { id, people } = await rummyGame();
  const viewers = [...people, await newUser()].map((person) => ({ userId: person.id, guestId: null, name: '' }));
  jest.spyOn(Date, 'now').mockReturnValue(Date.now());
  await finishRummy(id, people, async () => {
    const table = await stored(id);
    viewers.forEach((viewer, seat) => expect(viewOf(table, viewer)).toEqual(viewOf(redealt(table, seat), viewer)));
  });
});

test('the recent events tell a drawn card only to the seat that drew it', async () => {
  const { id, people, first } = await rummyGame();
  const [card] = (await stored(id)).state.stock;
  await move(people[first], id, { type: 'draw' });
  const told = async (person) => (await viewAt(person, id)).recent.at(-1).events;
  expect(await told(people[first])).toEqual([{ type: 'drew', seat: first, card }]);
  expect(await told(people[(first + 1) % 4])).toEqual([{ type: 'drew', seat: first, card: null }]);
});

test('a view of a running game holds no seed, user id or email address', async () => {
  const { id, people } = await rummyGame();
  const text = JSON.stringify(await viewAt(people[0], id));
  expect(text).toContain(people[1].name);
  for (const secret of [(await stored(id)).seed, '@', ...people.map((person) => person.id)]) {
    expect(text).not.toContain(secret);
  }
});

test('a table’s steps, read afterwards, are those that each viewer was shown as they happened', async () => {
  const { id, people } = await rummyGame(2);
  const viewers = [people[0], await newUser()];
  const shown = viewers.map(() => new Map());
  await finishRummy(id, people, async () => {
    for (const [index, viewer] of viewers.entries()) {
      for (const step of (await viewAt(viewer, id)).recent) shown[index].set(step.version, step);
    }
  });
  for (const [index, viewer] of viewers.entries()) {
    const told = [...shown[index].values()].filter(({ events, notes }) => events.length + notes.length > 0);
    expect(await readSteps(viewer, id)).toEqual({ steps: told });
  }
  expect(await readSteps(NOBODY, id)).toEqual({ refusal: 'sign-in-needed' });
});
