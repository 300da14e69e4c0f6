/** Release 1.0.0 stored no results or terms, so a migration works them out. */
import { entryOf } from '@/lib/registry';
import { termsFor } from '@/lib/tables/open';
import { query, resultsAt, stored } from '../support/tables';
import { fileOf, restoreAndMigrate } from './dumps';

const { tables } = JSON.parse(fileOf('1.0.0.json'));
const finished = tables.filter(({ seen }) => seen[0].status === 'finished');
const [rummy, memory, ...running] = tables.filter(({ seen }) => seen[0].status === 'started');
const LATER = '2040-01-01T00:00:00.000Z';

/** As 1.0.0 would have stored a command, long after the last move. */
const commanded = ({ id }, command, status) => `
  update public.games set version = version + 1, status = ${status}, updated_at = '${LATER}' where id = '${id}';
  insert into public.moves (game_id, version, move_id, command, events, notes, played_at)
  select id, version, 'later', '${command}', '[]', '[]', '${LATER}' from public.games where id = '${id}';`;

beforeAll(() => {
  const since = [commanded(finished[0], 'again', 2), commanded(rummy, 'close', 3), commanded(memory, 'again', 3)];
  return restoreAndMigrate(fileOf('1.0.0.sql') + since.join(''));
});

test.each(finished)(
  'a finished game of $kind has the terms and results that it would get today',
  async ({ id, kind }) => {
    const { game } = entryOf(kind);
    const { players, state, terms } = await stored(id);
    expect(terms).toEqual(termsFor(game.seating));
    const [{ at }] = await query(
      `select to_json(max(played_at)) #>> '{}' as at from moves where game_id = $1 and move is not null`,
      id,
    );
    expect(await resultsAt(id)).toMatchObject(
      players.map(({ userId, guestId, bot, place }, seat) => ({
        ...{ kind, userId, guestId, bot, place, score: game.scores(state)[seat], finishedAt: new Date(at) },
        ...{ rules: game.rulesName?.(state) ?? null, isAbandoned: false, counts: kind === 'rummy' },
      })),
    );
  },
);

test('a game that was closed or restarted is recorded as abandoned, and a running one not at all', async () => {
  const abandoned = { isAbandoned: true, place: null, counts: false, finishedAt: new Date(LATER) };
  expect(await resultsAt(rummy.id)).toMatchObject(Array(4).fill(abandoned));
  expect(await resultsAt(memory.id)).toMatchObject(Array(2).fill(abandoned));
  expect(await resultsAt(running[0].id)).toEqual([]);
});
