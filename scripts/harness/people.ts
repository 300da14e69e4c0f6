import { randomUUID } from 'node:crypto';
import { encode } from 'next-auth/jwt';
import type { Db } from './site';

const COOKIE = 'authjs.session-token';

/** The settings of a site that takes these people's cookies and addresses. */
export const PEOPLE_SETTINGS = { AUTH_SECRET: randomUUID(), SOBREMESA_TRUST_PROXY: '1' };

/** Someone who is signed in, from a home of their own. */
export interface Person {
  readonly id: string;
  /** What their browser, and the proxy in front of the site, add to each request. */
  readonly headers: Readonly<Record<string, string>>;
}

let count = 0;

async function personOf(id: string): Promise<Person> {
  const address = `2001:db8:${(++count).toString(16)}::1`;
  const secret = PEOPLE_SETTINGS.AUTH_SECRET;
  const token = await encode({ token: { sub: id, sessionVersion: 0 }, salt: COOKIE, secret });
  return { id, headers: { Cookie: `${COOKIE}=${token}`, 'X-Forwarded-For': address } };
}

/** Writes accounts straight into a migrated database, with no password that could sign in to them. */
export async function seedPeople(db: Db, howMany: number): Promise<Person[]> {
  const rows = await db.query<{ id: string }>(
    `insert into users (mail, username, username_key, password)
     select name || '@example.com', name, name, ''
     from (select 'p' || left(md5(random()::text), 12) as name from generate_series(1, $1::int)) as names
     returning id`,
    [howMany],
  );
  return Promise.all(rows.map(({ id }) => personOf(id)));
}
