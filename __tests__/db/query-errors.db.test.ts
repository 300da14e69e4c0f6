import { inspect } from 'node:util';
import { withDb } from '@/db';
import { users } from '@/db/schema';

const row = { mail: 'ana@example.com', username: 'Ana', usernameKey: 'ana', password: 'a-secret-hash', wins: 1 };

test.each([
  ['alone', (db) => db.insert(users).values(row)],
  ['in a transaction', (db) => db.transaction((tx) => tx.insert(users).values(row))],
])('a query that fails %s says why, and repeats none of its values', async (_how, work) => {
  const error = await withDb(work).catch((thrown) => thrown);
  expect(error).toMatchObject({ code: '23514', message: expect.stringContaining('users_wins_within_matches') });
  expect(inspect(error, { showHidden: true, depth: null })).not.toMatch(/a-secret-hash|ana@example/);
});
