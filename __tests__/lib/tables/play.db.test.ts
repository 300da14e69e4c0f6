import {
  finishRummy,
  move,
  newGuest,
  newUser,
  query,
  recordOf,
  rummyGame,
  rummyRoom,
  send,
  stored,
  viewAt,
} from '@/__tests__/support/tables';
import { rummy } from '@/lib/games/rummy';
import { knownTables } from '@/lib/tables/commit';
import { play } from '@/lib/tables/play';
import { replayOf } from '@/lib/tables/read';

const DRAW = { type: 'draw' };
const END = { type: 'end-turn' };

async function gameWithRequest() {
  const { id, people, first } = await rummyGame();
  const before = await stored(id);
  const request = { tableId: id, moveId: 'one', turn: rummy.turn(before.state).count, move: DRAW };
  return { id, before, request, player: people[first], next: people[(first + 1) % 4] };
}

test('moves that share a statement each get their own outcome', async () => {
  const games = [];
  while (games.length < 5) games.push(await gameWithRequest());
  const [, stale, revoked, reused] = games;
  await query('update games set version = version + 1, turn = turn + 1 where id = $1', stale.id);
  await query('update users set session_version = 1 where id = $1', revoked.player.id);
  await query(`update moves set move_id = 'one' where game_id = $1 and version = 1`, reused.id);
  const answers = await Promise.all(games.map(({ player, request }) => play(player, request)));
  expect(answers.map(({ refusal }) => refusal)).toEqual([null, 'turn-over', 'sign-in-needed', null, null]);
  const hasDrawn = await Promise.all(games.map(async ({ id }) => (await stored(id)).state.hasDrawn));
  expect(hasDrawn).toEqual([true, false, false, false, true]);
});

test('a table cannot be made to grow without end, by moves or by commands', async () => {
  const { id, player } = await gameWithRequest();
  await query('update games set version = 9999 where id = $1', id);
  expect((await move(player, id, DRAW)).refusal).toBeNull();
  expect((await move(player, id, END)).refusal).toBe('too-long');
  expect((await send(player, id, 'leave')).refusal).toBeNull();
  await send(player, id, 'leave');
  expect((await send(player, id, 'take-back')).refusal).toBe('too-long');
  expect((await stored(id)).version).toBe(10_001);
});

test('a move is stored before it is answered', async () => {
  const { id, player, request, before } = await gameWithRequest();
  const { table, refusal } = await play(player, request);
  expect(refusal).toBeNull();
  expect(table).toMatchObject({ version: before.version + 1, lastMoveId: 'one' });
  const [row] = await query('select normal_cards from players where game_id = $1 and user_id = $2', id, player.id);
  expect(row.normal_cards).toHaveLength(13);
  expect(row.normal_cards).toEqual(table.game.hand);
});

test('a repeated move id is answered as done and applied once, however the copies arrive', async () => {
  const { id, player, request, before } = await gameWithRequest();
  const ending = { ...request, move: END };
  const answers = [...(await Promise.all([1, 2, 3].map(() => play(player, ending)))), await play(player, ending)];
  expect(answers.map(({ refusal }) => refusal)).toEqual([null, null, null, null]);
  expect((await stored(id)).version).toBe(before.version + 1);
});

test('a repeated move id is not applied again where the rules would allow the move', async () => {
  const { id, player, request, before } = await gameWithRequest();
  await play(player, request);
  expect((await play(player, { ...request, move: END })).refusal).toBeNull();
  expect((await stored(id)).version).toBe(before.version + 1);
});

test.each([
  ['Draw', DRAW, 'already-drawn'],
  ['End turn', END, 'turn-over'],
])('of two clicks on %s at once, one happens', async (_button, chosen, refusal) => {
  const { id, player, request, before } = await gameWithRequest();
  const answers = await Promise.all(['a', 'b'].map((moveId) => play(player, { ...request, moveId, move: chosen })));
  expect(answers.map((answer) => answer.refusal).sort()).toEqual([refusal, null].sort());
  expect((await stored(id)).version).toBe(before.version + 1);
});

test('a bad, illegal, late or out-of-turn move gets its reason and changes nothing', async () => {
  const { id, player, next, request, before } = await gameWithRequest();
  const strangers = { type: 'lay', square: 0, cards: before.state.stock.slice(0, 3).map((card) => ({ id: card })) };
  const attempts = [
    [player, null, 'bad-request'],
    [player, { ...request, turn: 'soon' }, 'bad-request'],
    [player, { ...request, move: { type: 'win' } }, 'bad-request'],
    [player, { ...request, tableId: 'missing' }, 'unknown-table'],
    [player, { ...request, turn: request.turn + 4 }, 'turn-over'],
    [player, { ...request, move: strangers }, 'card-not-in-hand'],
    [next, request, 'not-your-turn'],
    [await newUser(), request, 'not-seated'],
    [newGuest(), request, 'sign-in-needed'],
  ];
  for (const [caller, input, refusal] of attempts) expect((await play(caller, input)).refusal).toBe(refusal);
  expect(await stored(id)).toEqual(before);
});

test('nothing is played in a waiting room', async () => {
  const { id, people } = await rummyRoom();
  expect((await move(people[0], id, DRAW)).refusal).toBe('not-started');
});

test('a session that was ended makes no move, even at a table that this process knows', async () => {
  const { id, player, request, before } = await gameWithRequest();
  await query('update users set session_version = 1 where id = $1', player.id);
  expect(knownTables.has(id)).toBe(true);
  expect(await play(player, request)).toEqual({ table: null, refusal: 'sign-in-needed' });
  expect((await stored(id)).version).toBe(before.version);
});

test('a process whose copy of the table is stale neither overwrites nor wrongly refuses', async () => {
  const { id, player, next, request, before } = await gameWithRequest();
  await play(player, { ...request, move: END });
  knownTables.set(id, before);
  expect((await play(player, { ...request, moveId: 'two' })).refusal).toBe('turn-over');
  knownTables.set(id, before);
  expect((await play(next, { ...request, moveId: 'three', turn: request.turn + 1 })).refusal).toBeNull();
  expect((await stored(id)).version).toBe(before.version + 2);
});

test('through a whole game, the rows equal the state in memory; at its end results count once', async () => {
  const { id, people } = await rummyGame();
  expect(await replayOf(people[0], id)).toBeNull();
  const last = await finishRummy(id, people, async () => {
    const known = knownTables.get(id);
    expect(await stored(id)).toEqual(known);
  });
  await play(last.by, last.request);
  expect((await move(last.by, id, END)).refusal).toBe('game-over');

  const { players, state, seed } = await stored(id);
  expect(players.map(({ place }) => place)).toContain(1);
  for (const [seat, person] of people.entries()) {
    const wins = players[seat].place === 1 ? 1 : 0;
    expect(await recordOf(person)).toEqual({ wins, played: 1, rankedWins: wins, rankedPlayed: 1 });
  }

  const replay = await replayOf(await newUser(), id);
  expect(replay.table.seed).toBe(seed);
  expect(replay.moves.reduce((at, step) => rummy.apply(at, step.seat, step.move).state, replay.start)).toEqual(state);
});

test('a game against bots alone is counted, but not for the leaderboard', async () => {
  const { id, people } = await rummyGame(1);
  await finishRummy(id, people);
  expect(await recordOf(people[0])).toMatchObject({ played: 1, rankedPlayed: 0, rankedWins: 0 });
});

test('a win by a bot that holds a seat is nobody’s', async () => {
  const { id, people } = await rummyGame();
  for (const person of people) await send(person, id, 'leave');
  await finishRummy(id, people);
  expect((await viewAt(people[0], id)).seats.map(({ place }) => place)).toContain(1);
  for (const person of people) expect(await recordOf(person)).toMatchObject({ played: 1, wins: 0, rankedWins: 0 });
});
