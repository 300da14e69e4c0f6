import { LAST_STICK_MS, registerSticks } from '@/__tests__/support/sticks';
import {
  BOT,
  createTable,
  EMPTY,
  ME,
  move,
  newGuest,
  openFor,
  query,
  resultsAt,
  runOutOfTime,
  send,
  stored,
  viewAt,
} from '@/__tests__/support/tables';
import { makeRandom, mixSeed } from '@/lib/games/random';
import { knownTables } from '@/lib/tables/commit';
import { readWithKit, replayOf } from '@/lib/tables/read';

beforeAll(registerSticks);

test('a game that is only registered is opened, joined, stored, played to its results and played again', async () => {
  const [ana, bea] = [newGuest(), newGuest()];
  const id = await createTable(ana, { kind: 'sticks', options: { pile: 6 }, seats: [ME, EMPTY, BOT] });
  await send(bea, id, 'join');
  await move(ana, id, { take: 2 });
  expect((await move(ana, id, { take: 1 })).refusal).toBe('not-your-turn');
  knownTables.clear();
  await move(bea, id, { take: 1 });
  await runOutOfTime(id);
  expect((await viewAt(ana, id)).game).toMatchObject({ pile: 2, taken: [2, 1, 1] });
  await move(ana, id, { take: 1 });
  expect((await move(bea, id, { take: 2 })).refusal).toBe('too-many');
  expect((await move(bea, id, { take: 1 })).table.status).toBe('finished');
  expect(await resultsAt(id)).toMatchObject([
    { kind: 'sticks', guestId: ana.guestId, place: 2, score: 3 },
    { kind: 'sticks', guestId: bea.guestId, place: 1, score: 2 },
    { kind: 'sticks', bot: 'normal', place: 2, score: 1 },
  ]);
  await send(ana, id, 'again');
  const { successor } = (await send(bea, id, 'again')).table;
  expect((await viewAt(ana, successor)).game.pile).toBe(6);
});

test('a move’s luck comes from the seed and the salts, so anyone can work it out afterwards', async () => {
  const people = [newGuest(), newGuest()];
  const salts = ['a'.repeat(32), 'b'.repeat(32)];
  const id = await openFor(people, { kind: 'sticks', options: { pile: 100 }, terms: { isProvable: true } });
  for (const seat of [0, 1]) await send(people[seat], id, 'salt', { salt: salts[seat] });
  const mixed = mixSeed((await stored(id)).seed, salts);
  for (let count = 0; count < 8; count++) {
    const { table } = await move(people[count % 2], id, { take: 'die' });
    expect(table.recent.at(-1).events[0].number).toBe(1 + makeRandom(mixed, `die ${count}`).below(6));
  }
});

test('a time limit of the rules’ own runs with no clock, and its end is no missed turn', async () => {
  const [ana, bea] = [newGuest(), newGuest()];
  const id = await openFor([ana, bea], { kind: 'sticks', options: { pile: 3 } });
  expect((await viewAt(ana, id)).deadline).toBeNull();
  const askedAt = Date.now();
  const { deadline, now } = (await move(ana, id, { take: 2 })).table;
  expect(deadline).toBeGreaterThanOrEqual(askedAt + LAST_STICK_MS);
  expect(deadline).toBeLessThanOrEqual(now + LAST_STICK_MS);
  await runOutOfTime(id);
  expect((await viewAt(ana, id)).recent.at(-1)).toMatchObject({ events: [{ seat: 1, number: 1 }], notes: [] });
  expect((await stored(id)).players[1].missedTurns).toBe(0);
});

test('a table from an older rule book is upgraded for its page, its moves and its replay', async () => {
  const people = [newGuest(), newGuest()];
  const id = await openFor(people, {
    kind: 'sticks',
    options: { pile: 2 },
    terms: { isProvable: true, startsItself: false },
  });
  await send(people[0], id, 'start');
  await query(`update games set rules_version = 1, board = board - 'taken', kit = '{}' where id = $1`, id);
  await query(`update moves set deal = deal - 'taken' where game_id = $1`, id);
  knownTables.clear();
  expect(await readWithKit(people[0], id)).toMatchObject({
    kit: { colour: 'red' },
    table: { game: { taken: [0, 0] } },
  });
  await move(people[0], id, { take: 2 });
  expect(await replayOf(people[0], id)).toMatchObject({
    kit: { colour: 'red' },
    start: { taken: [0, 0] },
    table: { game: { taken: [2, 0] } },
  });
});
