/**
 * The site as another program meets it: the server actions and `/api`, called with a browser's cookies. The clock
 * stands still between waits, and seeds and ids repeat, so the same steps always get the same answers.
 */
import crypto from 'node:crypto';
import { encode } from 'next-auth/jwt';
import { cookies, headers } from 'next/headers';
import { NextRequest } from 'next/server';
import * as actions from '@/app/(games)/actions';
import * as health from '@/app/api/health/route';
import * as lobby from '@/app/api/lobby/route';
import * as replay from '@/app/api/tables/[id]/replay/route';
import * as table from '@/app/api/tables/[id]/route';
import * as stream from '@/app/api/tables/[id]/stream/route';
import { getConnection } from '@/db';
import { fileOf, restoreAndMigrate } from './dumps';

const ROUTES = { health, lobby, table, replay, stream };
const SESSION_COOKIE = 'authjs.session-token';
const GUEST_COOKIE = 'sobremesa.guest';
const SEED_BYTES = 32;
/** Times in answers are given as if the steps had begun at this moment. */
const EPOCH = Date.UTC(2001, 0, 1);

const { randomBytes } = crypto;
const query = async (text: string, ...values) => (await getConnection()).query(text, values);

async function firstMessage(body: ReadableStream) {
  let text = '';
  for await (const chunk of body) {
    text += Buffer.from(chunk);
    const [, data] = /^data: (.+)\n\n/m.exec(text) ?? [];
    if (data) return JSON.parse(data);
  }
}

/** Restores a release's dump, and gives the way to take a step: one of `steps` below, with its arguments. */
export async function openSite(release: string) {
  const { accounts, tables } = JSON.parse(fileOf(`${release}.json`));
  const guests = tables.flatMap(({ seats }) => seats.flatMap(({ guestId }) => guestId ?? []));
  // No cookie was kept for the dump's guests, so each one's id serves as the cookie, and its hash as the id.
  const withCookie = (dump, guest) => dump.replaceAll(guest, crypto.hash('sha256', guest));
  await restoreAndMigrate(guests.reduce(withCookie, fileOf(`${release}.sql`)));
  // PostgreSQL's own clock can't be stopped, so everyone is present until a step says otherwise.
  await query(`alter table players alter present_until set default '2200-01-01'`);
  await query('update players set present_until = default');

  const jars = new Map(guests.map((guest) => [guest, new Map([[GUEST_COOKIE, guest]])]));
  const ids = [];
  const start = Date.now();
  let now = start;
  let stepCount = 0;

  async function signIn(who: string, mail: string) {
    const [token] = await query(
      'select id as sub, session_version as "sessionVersion" from users where mail = $1',
      mail,
    );
    const value = await encode({ token, salt: SESSION_COOKIE, secret: process.env.AUTH_SECRET });
    jars.set(who, new Map([[SESSION_COOKIE, value]]));
  }

  /** Makes the next request come from this browser, and gives what will hold the cookies set. Null has no cookies. */
  function browse(who: string | null) {
    const jar = jars.get(who) ?? new Map();
    if (who) jars.set(who, jar);
    const cookiesSet = {};
    jest.mocked(headers).mockResolvedValue(new Headers({ 'x-forwarded-for': '192.0.2.1' }));
    jest.mocked(cookies).mockResolvedValue({
      get: (name) => (jar.has(name) ? { name, value: jar.get(name) } : undefined),
      set(name, value, options) {
        jar.set(name, value);
        cookiesSet[name] = options;
      },
    });
    return cookiesSet;
  }

  const steps = {
    async call(who, action, request) {
      const cookiesSet = browse(who);
      const answer = await actions[action](request);
      const isText = typeof answer === 'string';
      return { isText, cookiesSet, body: isText ? JSON.parse(answer) : answer };
    },
    async get(who, route, { id, search = '', method = 'GET' } = {}) {
      browse(who);
      const request = new NextRequest(`http://localhost/${search}`, { method });
      const response = await ROUTES[route][method](request, { params: Promise.resolve({ id }) });
      const isStream = response.headers.get('content-type').startsWith('text/event-stream');
      const body = response.body && (await (isStream ? firstMessage(response.body) : response.json()));
      return { status: response.status, headers: Object.fromEntries(response.headers), body };
    },
    async signUp(name) {
      const mail = `${name.toLowerCase()}@example.com`;
      await query(`insert into users (mail, username, username_key, password) values ($1, $2, $1, '')`, mail, name);
      await signIn(name, mail);
    },
    wait: (ms) => void (now += ms),
    async endSessions(name) {
      await query('update users set session_version = session_version + 1 where username = $1', name);
    },
    async goAway(id, seat) {
      const update = 'update players set present_until = $3::text::timestamptz where game_id = $1 and number = $2';
      await query(update, id, seat, new Date(now).toISOString());
    },
    async setVersion(id, version) {
      await query('update games set version = $2 where id = $1', id, version);
    },
    async setRateCounts(count) {
      await query(`update rate_limits set count = $1, resets_at = now() + interval '1 hour'`, count);
    },
  };

  /** A new table goes by `#0`, `#1` and so on, in steps and in answers. */
  const withIds = (value) => JSON.parse(JSON.stringify(value).replace(/"#(\d+)"/g, (_, number) => `"${ids[number]}"`));
  function madeRepeatable(answer) {
    const text = JSON.stringify(answer);
    for (const [, id] of text.matchAll(/"(?:tableId|successor)":"([^"]+)"/g)) if (!ids.includes(id)) ids.push(id);
    return JSON.parse(text, (_, value) => {
      if (typeof value === 'number' && value >= start) return value - start + EPOCH;
      return ids.includes(value) ? `#${ids.indexOf(value)}` : value;
    });
  }

  for (const { mail } of accounts) await signIn(mail, mail);
  jest.spyOn(Date, 'now').mockImplementation(() => now);
  jest
    .spyOn(crypto, 'randomBytes')
    .mockImplementation((size, ...rest) =>
      size === SEED_BYTES ? crypto.hash('sha256', `${stepCount}`, 'buffer') : randomBytes(size, ...rest),
    );

  return async function take([name, ...parts]) {
    stepCount++;
    return madeRepeatable((await steps[name](...withIds(parts))) ?? null);
  };
}
