import { randomUUID } from 'node:crypto';
import { boardOf, projectionOf, readRegister } from '@/lib/classes/board';
import { askForAnother, commandAsPupil, leave } from '@/lib/classes/pupil';
import { listPupils } from '@/lib/classes/rows';
import { readScreen } from '@/lib/classes/screen';
import { formParties } from '@/lib/classes/seating';
import { direct } from '@/lib/classes/teacher';
import { watchActivity } from '@/lib/classes/watch';
import { knownTables } from '@/lib/tables/commit';
import { classAtPlay, newActivity, newPupil, tableOf } from '../../support/classes';
import { move, query, stored, viewAt } from '../../support/tables';

const PAIRED = { isPaired: true };
const boardNow = async ({ id }) => boardOf(await readRegister(id));
const ask = (pupil, command) => commandAsPupil(pupil, { tableId: pupil.tableId, moveId: randomUUID(), command });

async function findPairs(pupil, cards) {
  const { layout } = (await stored(pupil.tableId)).state;
  for (const card of cards) {
    for (const [position, face] of layout.entries()) {
      if (face.card === card) await move(pupil, pupil.tableId, { type: 'flip', position });
    }
  }
}

async function until(holds) {
  while (!holds()) await new Promise((resolve) => setTimeout(resolve, 20));
}

test('five pupils make two pairs, and the odd one out plays the computer', async () => {
  const { activity, pupils } = await classAtPlay(['Ana', 'Bo', 'ana', 'Di', 'Ed'], PAIRED);
  const views = await Promise.all(pupils.map((pupil) => viewAt(pupil, pupil.tableId)));
  expect(new Set(views.map(({ id }) => id)).size).toBe(3);
  expect(views.filter(({ seats }) => seats[1].bot)).toHaveLength(1);
  const listed = await listPupils(activity.id);
  expect(listed.map(({ label }) => label)).toEqual(['Ana', 'Bo', 'ana (2)', 'Di', 'Ed']);
  expect(listed.map(({ seats }) => seats)).toEqual(views.map(({ id, mine }) => [{ tableId: id, seat: mine[0] }]));
});

test('latecomers play each other, and one who has waited long enough plays the computer', async () => {
  const { activity } = await classAtPlay([], PAIRED);
  const ana = await newPupil(activity, 'Ana');
  expect(await readScreen(ana.ticket)).toMatchObject({ why: 'partner' });
  const bo = await newPupil(activity, 'Bo');
  const [one, other] = await Promise.all([tableOf(ana), tableOf(bo)]);
  expect([typeof one, other]).toEqual(['string', one]);

  const cai = await newPupil(activity, 'Cai');
  await query(`update pupils set waiting_since = waiting_since - interval '16 seconds'`);
  expect((await viewAt(cai, await tableOf(cai))).seats[1].bot).toBe('easy');
});

test('every first game has the same questions, with answers in its own order, and a second has others', async () => {
  const { pupils } = await classAtPlay(['Ana', 'Bo', 'Cai'], { options: { pairs: 6, rotates: true, quiz: 'mixed' } });
  const questionsOf = async ({ ticket }) => (await readScreen(ticket)).kit.cards.map(({ question }) => question);
  const dealt = await Promise.all(pupils.map(questionsOf));
  const ids = dealt.map((questions) => questions.map(({ id }) => id));
  expect(ids).toEqual([ids[0], ids[0], ids[0]]);
  expect(dealt).not.toEqual([dealt[0], dealt[0], dealt[0]]);

  const [ana] = pupils;
  for (const { card, right } of (await stored(ana.tableId)).state.keys) {
    await findPairs(ana, [card]);
    await move(ana, ana.tableId, { type: 'answer', answer: right });
    await move(ana, ana.tableId, { type: 'go-on' });
  }
  await askForAnother(ana.ticket);
  expect((await questionsOf(ana)).filter(({ id }) => ids[0].includes(id))).toEqual([]);
});

test.each([0, 1])('a latecomer in seat %i gets the first questions, though their partner has played', async (seat) => {
  const options = { pairs: 6, rotates: true, quiz: 'mixed' };
  const { activity, pupils } = await classAtPlay(['Ana', 'Bo'], { ...PAIRED, options });
  const questionsOf = async ({ ticket }) => (await readScreen(ticket)).kit.cards.map(({ question }) => question.id);
  const [ana] = pupils;
  const first = await questionsOf(ana);
  await query('update games set status = 2 where id = $1', ana.tableId);
  await askForAnother(ana.ticket);
  const cai = await newPupil(activity, 'Cai');
  await formParties(activity.id);
  // Seats are drawn at random, and two can't change places in one statement.
  await query('update pupil_seats set seat = seat + 2 where table_id is null');
  await query('update pupil_seats set seat = abs(round - $1) where table_id is null', seat);

  expect(await questionsOf(cai)).toEqual(first);
  const tableId = await tableOf(ana);
  expect((await viewAt(cai, tableId)).mine).toEqual([seat]);
});

test('homework waits for nobody, and its games stop on its date', async () => {
  const activity = await newActivity({ ...PAIRED, until: Date.now() + 60_000 });
  const ana = await newPupil(activity);
  const tableId = await tableOf(ana);
  expect((await viewAt(ana, tableId)).seats[1].bot).toBe('easy');
  await query("update activities set ends_at = now() - interval '1 second' where id = $1", activity.id);
  expect((await boardNow(activity)).rows[0].state).toBe('stopped');
  expect((await stored(tableId)).status).toBe('closed');
});

test('the computer stands in for a partner only once they are missing, and until they come back', async () => {
  const { pupils } = await classAtPlay(['Ana', 'Bo'], PAIRED);
  const [ana, bo] = pupils;
  const isBoHeld = async () => (await viewAt(ana, ana.tableId)).seats[bo.seat].isHeld;
  expect((await ask(ana, { type: 'hand-over', seat: bo.seat })).refusal).toBe('not-absent');
  await query(`update players set present_until = now() - interval '16 seconds' where game_id = $1`, bo.tableId);
  await ask(ana, { type: 'hand-over', seat: bo.seat });
  expect(await isBoHeld()).toBe(true);
  await readScreen(bo.ticket);
  expect(await isBoHeld()).toBe(false);
  await leave({ tickets: [bo.ticket] }, bo.ticket);
  expect(await isBoHeld()).toBe(true);
});

test('names at the table follow a rename, and a removed pupil leaves the computer in their seat', async () => {
  const { activity, teacher, pupils } = await classAtPlay(['Ana', 'Bo'], PAIRED);
  const [ana, bo] = pupils;
  await direct(teacher, activity.id, { type: 'rename', pupilId: bo.id, name: ' Borja ' });
  expect((await viewAt(ana, ana.tableId)).seats[bo.seat].name).toBe('Borja');
  await direct(teacher, activity.id, { type: 'remove', pupilId: bo.id });
  expect((await viewAt(ana, ana.tableId)).seats[bo.seat]).toMatchObject({ name: '', bot: 'easy' });
  await expect(viewAt(bo, bo.tableId)).rejects.toThrow('unknown-table');
  await direct(teacher, activity.id, { type: 'remove', pupilId: ana.id });
  expect(await query('select id from games where source_id = $1', activity.id)).toEqual([]);
});

test('a pupil can’t restart, hand their game to the computer or turn on a forbidden EASY', async () => {
  const options = { deck: 'classic', allowsEasy: false };
  const { pupils } = await classAtPlay(['Ana'], { kind: 'who-is-who', options });
  const [ana] = pupils;
  for (const type of ['again', 'leave']) expect((await ask(ana, { type })).refusal).toBe('bad-request');
  expect((await move(ana, ana.tableId, { type: 'easy', isOn: true })).refusal).toBe('easy-forbidden');
  await askForAnother(ana.ticket);
  expect(await tableOf(ana)).toBe(ana.tableId);
});

test('the board says how far each pupil is and who is stuck, and the projector only how far all are', async () => {
  const { activity, pupils } = await classAtPlay(['Ana', 'Bo', 'Cai', 'Di']);
  const [ana, bo, cai, di] = pupils;
  await findPairs(ana, [0, 1, 2, 3, 4, 5]);
  await findPairs(bo, [0, 1, 2]);
  await query(`update games set updated_at = now() - interval '61 seconds' where id = $1`, cai.tableId);
  await query(`update players set present_until = now() - interval '1 minute' where game_id = $1`, di.tableId);
  knownTables.clear();
  const board = await boardNow(activity);
  expect(board.rows.map(({ state, trouble, game }) => [state, trouble, game.tally.pairs])).toEqual([
    ['finished', null, 6],
    ['playing', null, 3],
    ['playing', 'quiet', 0],
    ['away', null, 0],
  ]);
  const names = ['Ana', 'Bo', 'Cai', 'Di'];
  expect(projectionOf(board)).toEqual({
    phase: 'running',
    isDoorClosed: false,
    endsAt: board.endsAt,
    names,
    percent: 37,
  });

  await askForAnother(ana.ticket);
  expect(await tableOf(ana)).not.toBe(ana.tableId);
  expect((await boardNow(activity)).rows[0]).toMatchObject({ state: 'playing', gamesFinished: 1 });
});

test('a pupil who has turned down the secret card shows as needing help', async () => {
  const { activity, pupils } = await classAtPlay(['Ana'], { kind: 'who-is-who', options: { deck: 'classic' } });
  const [card] = (await stored(pupils[0].tableId)).state.secrets;
  await move(pupils[0], pupils[0].tableId, { type: 'turn-down', card });
  expect((await boardNow(activity)).rows[0].trouble).toBe('lost-card');
});

test('an open board hears of a move, and ends with its teacher’s session, as a pupil’s does with their place', async () => {
  const { activity, teacher, pupils } = await classAtPlay(['Ana', 'Bo']);
  const watch = (viewer) => {
    const seen = { views: [], hasEnded: false };
    const send = (text) => seen.views.push(JSON.parse(text));
    const stop = watchActivity(activity.id, viewer, { send, end: () => ((seen.hasEnded = true), stop()) });
    return seen;
  };
  const [board, place] = [
    watch({ form: 'board', sessionVersion: 0 }),
    watch({ form: 'place', pass: pupils[1].guestId }),
  ];
  await findPairs(pupils[0], [0]);
  await until(() => board.views.at(-1)?.rows[0].game.tally.pairs === 1 && place.views.length > 0);
  await direct(teacher, activity.id, { type: 'remove', pupilId: pupils[1].id });
  await query('update users set session_version = 1 where id = $1', teacher.id);
  await findPairs(pupils[0], [1]);
  await until(() => board.hasEnded && place.hasEnded);
  expect(place.views).toEqual([{ phase: 'running', name: 'Bo', games: 1, isWaiting: false, nextId: null }]);
});
