import { getConnection, withDb } from '@/db';
import { games, players, results, users } from '@/db/schema';
import { LEADERBOARD_LENGTH, RECENT_GAMES } from '@/lib/games/records';
import { leaderboardFor, profileOf } from '@/lib/records';
import { termsFor } from '@/lib/tables/open';

const query = async (text, parameters = []) => (await getConnection()).query(text, parameters);

async function addUser(name, figures = {}) {
  const row = { mail: `${name}@example.com`, username: name, usernameKey: name, password: 'a hash', ...figures };
  const [{ id }] = await withDb((db) => db.insert(users).values(row).returning());
  return { id, name };
}

/** A game that finished on the given day. The later it finished, the earlier its players sat down. */
async function addGame(id, seats, { day = 1, counts = true } = {}) {
  const at = new Date(Date.UTC(2026, 0, day));
  const table = { kind: 'rummy', status: 2, version: 1, rulesVersion: 1, seed: '', options: {}, kit: {}, host: 0 };
  const terms = { ...termsFor({ isCompetitive: counts }), playingTime: 0 };
  await withDb((db) =>
    db.insert(games).values({ id, creation: id, seatCount: seats.length, round: 0, ...table, ...terms }),
  );
  const blank = { gameId: id, name: '', isHeld: false, missedTurns: 0, wantsAgain: false, joinedAt: new Date(-at) };
  await withDb((db) => db.insert(players).values(seats.map((seat, number) => ({ ...blank, number, ...seat }))));
  const result = { gameId: id, kind: 'rummy', sourceKind: 'person', isAbandoned: false, score: 0, counts };
  const rows = seats.map(({ userId, place, isHeld = false }, seat) => ({
    ...{ ...result, seat, userId, place, finishedAt: at, wasHeld: isHeld },
    goesWithGame: userId ? null : id,
  }));
  await withDb((db) => db.insert(results).values(rows));
}

const seatOf = (user, place, more = {}) => ({ userId: user.id, name: user.name, place, ...more });

beforeEach(() => query('truncate users, games cascade'));

describe('the leaderboard', () => {
  test('goes by most wins and then fewest games, and level people share a rank', async () => {
    await addUser('dora', { rankedWins: 0, rankedMatches: 1 });
    const bea = await addUser('bea', { rankedWins: 3, rankedMatches: 9 });
    await addUser('carla', { rankedWins: 3, rankedMatches: 9 });
    await addUser('ana', { rankedWins: 3, rankedMatches: 4 });
    const standings = await leaderboardFor(bea);
    expect(standings.map(({ rank }) => rank)).toEqual([1, 2, 2, 4]);
    expect(standings[0]).toEqual({ rank: 1, name: 'ana', wins: 3, games: 4, isMe: false });
    expect(standings.filter(({ isMe }) => isMe).map(({ name }) => name)).toEqual(['bea']);
  });

  test('leaves out someone who has only played bots', async () => {
    await addUser('ana', { wins: 7, playedMatches: 7 });
    expect(await leaderboardFor(null)).toEqual([]);
  });

  test('stops at its length, dropping the last', async () => {
    for (let wins = 0; wins <= LEADERBOARD_LENGTH; wins++) {
      await addUser(`player${wins}`, { rankedWins: wins, rankedMatches: 99 });
    }
    const standings = await leaderboardFor(null);
    expect(standings).toHaveLength(LEADERBOARD_LENGTH);
    expect(standings.at(-1).name).toBe('player1');
  });
});

describe('a profile', () => {
  test('has both tallies and each finished game, with nothing of an account but its name', async () => {
    const ana = await addUser('ana', { wins: 2, playedMatches: 5, rankedWins: 1, rankedMatches: 3 });
    const bea = await addUser('bea');
    await addGame('first', [seatOf(bea, 1), seatOf(ana, 3, { isHeld: true }), { bot: 'hard', place: 2 }]);
    expect(await profileOf(ana)).toEqual({
      name: 'ana',
      all: { wins: 2, games: 5 },
      ranked: { wins: 1, games: 3 },
      recent: [
        {
          id: 'first',
          kind: 'rummy',
          finishedAt: Date.UTC(2026, 0, 1),
          seat: 1,
          place: 3,
          wasHeld: true,
          seats: [
            { name: 'bea', bot: null },
            { name: 'ana', bot: null },
            { name: '', bot: 'hard' },
          ],
        },
      ],
    });
  });

  test('leaves out games that don’t count, and other people’s', async () => {
    const [ana, bea] = [await addUser('ana'), await addUser('bea')];
    await addGame('memory', [seatOf(ana, 1)], { counts: false });
    await addGame('other', [seatOf(bea, 1)]);
    expect((await profileOf(ana)).recent).toEqual([]);
  });

  test('lists only the latest games, newest first', async () => {
    const ana = await addUser('ana');
    for (let day = 0; day <= RECENT_GAMES; day++) await addGame(`day${day}`, [seatOf(ana, 1)], { day });
    const ids = (await profileOf(ana)).recent.map(({ id }) => id);
    expect(ids).toEqual(Array.from({ length: RECENT_GAMES }, (_, age) => `day${RECENT_GAMES - age}`));
  });

  test('is null for an account that is gone', async () => {
    expect(await profileOf({ id: crypto.randomUUID(), name: 'ana' })).toBeNull();
  });
});

test('among thousands of games and players, no step of any query reads more rows than are shown', async () => {
  const ana = await addUser('ana');
  await addGame('model', [seatOf(ana, 1)]);
  await query(`insert into users (mail, username, username_key, password, ranked_wins, ranked_matches)
    select n, n, n, '', n % 100, 100 from generate_series(1, 4000) n`);
  await query(`insert into games select copy.* from games, generate_series(1, 4000) n,
    jsonb_populate_record(games, jsonb_build_object('id', n, 'creation', n)) copy`);
  await query(`insert into players select copy.* from players, generate_series(1, 4000) n,
    jsonb_populate_record(players, jsonb_build_object('game_id', n, 'joined_at', to_timestamp(n))) copy`);
  await query(`insert into results select copy.* from results, generate_series(1, 4000) n,
    jsonb_populate_record(results, jsonb_build_object('game_id', n, 'finished_at', to_timestamp(n), 'counts', n < 2000)) copy`);
  await query('analyze');

  const sent = jest.spyOn((await getConnection()).db.session, 'prepareQuery');
  await Promise.all([profileOf(ana), leaderboardFor(ana)]);
  const statements = sent.mock.calls.map(([statement]) => statement);
  sent.mockRestore();

  const rowsRead = (step) => [
    (step['Actual Rows'] + (step['Rows Removed by Filter'] ?? 0)) * step['Actual Loops'],
    ...(step.Plans ?? []).flatMap(rowsRead),
  ];
  expect(statements).toHaveLength(4);
  for (const { sql, params } of statements) {
    const [row] = await query(`explain (analyze, format json) ${sql}`, params);
    const plan = row['QUERY PLAN'];
    const [{ Plan }] = typeof plan === 'string' ? JSON.parse(plan) : plan;
    expect(Math.max(...rowsRead(Plan))).toBeLessThanOrEqual(LEADERBOARD_LENGTH);
  }
});
