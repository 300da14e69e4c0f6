import { cookies } from 'next/headers';
import { GET as getAsPupil } from '@/app/api/pupil/[id]/tables/[tableId]/steps/route';
import { GET } from '@/app/api/tables/[id]/steps/route';
import { PUPIL_COOKIE } from '@/lib/classes/tickets';
import { classAtPlay } from '../../support/classes';
import { move, newGuest, openFor } from '../../support/tables';

jest.mock('next/headers', () => ({ cookies: jest.fn(async () => new Map()), headers: async () => new Headers() }));

const DUEL = { kind: 'who-is-who', options: { deck: 'classic' } };

async function askInTurns(players, tableId, count) {
  for (let turn = 0; turn < count; turn++) await move(players[turn % 2], tableId, { type: 'ask', trait: 0, value: 0 });
}

async function stepsFrom(route, params, query = '') {
  const response = await route(new Request(`http://localhost/steps${query}`), { params });
  return (await response.json()).steps;
}

const questionsIn = (steps) => steps.flatMap(({ events }) => events).filter(({ type }) => type === 'answered').length;

test('a long game is read back in pages that leave nothing out, and a page that makes no sense is the latest', async () => {
  const players = [newGuest(), newGuest()];
  const id = await openFor(players, DUEL);
  await askInTurns(players, id, 510);
  const latest = await stepsFrom(GET, { id });
  const earlier = await stepsFrom(GET, { id }, `?before=${latest[0].version}`);
  expect([latest, earlier].map(questionsIn)).toEqual([500, 10]);
  expect(await stepsFrom(GET, { id }, `?before=${earlier[0].version}`)).toEqual([]);
  for (const before of ['', 'x', '-1', '1.5', '9999999999']) {
    expect(await stepsFrom(GET, { id }, `?before=${before}`)).toEqual(latest);
  }
});

test('a pupil can read back too', async () => {
  const { activity, pupils } = await classAtPlay(['Ana', 'Bo'], { ...DUEL, isPaired: true });
  const [{ tableId, ticket }] = pupils.sort((a, b) => a.seat - b.seat);
  await askInTurns(pupils, tableId, 3);
  jest.mocked(cookies).mockResolvedValue(new Map([[PUPIL_COOKIE, { value: `${activity.id}.${ticket.secret}` }]]));
  const params = { id: activity.id, tableId };
  const latest = await stepsFrom(getAsPupil, params);
  const earlier = await stepsFrom(getAsPupil, params, `?before=${latest.at(-1).version}`);
  expect([latest, earlier].map(questionsIn)).toEqual([3, 2]);
});
