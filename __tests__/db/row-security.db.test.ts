import { randomBytes } from 'node:crypto';
import { query, rummyGame } from '@/__tests__/support/tables';
import { getConnection } from '@/db';

const tables = () =>
  query(`select oid::regclass::text as name, relrowsecurity as "isSecured" from pg_class
    where relkind in ('r', 'p') and relnamespace::regnamespace::text !~ '^(pg_|information_schema$)'`);

test('every table has row-level security, in any schema', async () => {
  const found = await tables();
  expect(found.map(({ name }) => name)).toEqual(expect.arrayContaining(['users', 'drizzle.__drizzle_migrations']));
  expect(found.filter(({ isSecured }) => !isSecured)).toEqual([]);
});

test('a role that is granted everything, as a Data API’s is, can read and write nothing', async () => {
  await rummyGame();
  const names = (await tables()).map(({ name }) => name);
  const role = `visitor_${randomBytes(6).toString('hex')}`;
  const seen = [];
  // The refused write rolls the role back with it.
  const visit = (await getConnection()).transaction(async (run) => {
    await run(`create role ${role}`, []);
    await run(`grant usage on schema public, drizzle to ${role}`, []);
    await run(`grant all on all tables in schema public, drizzle to ${role}`, []);
    await run(`set local role ${role}`, []);
    for (const name of names) if ((await run(`select 1 from ${name}`, [])).length > 0) seen.push(name);
    await run(`insert into rate_limits values ('key', 1, now())`, []);
    throw new Error('The write was allowed');
  });
  await expect(visit).rejects.toThrow('violates row-level security');
  expect(seen).toEqual([]);
});
