import fs from 'node:fs';
import postgres from 'postgres';
import { startRelay } from '@/__tests__/support/relay';
import { GET as openStream } from '@/app/api/live/check/route';
import { closeConnection, getConnection } from '@/db';
import { nameOfAddress } from '@/db/production';
import { closeStreams } from '@/lib/live/event-stream';
import { createDatabase } from '@/scripts/harness/postgres';
import { buildWhenStale } from '@/scripts/launcher/build';
import { runTask } from '@/scripts/launcher/tasks';

jest.mock('next/server', () => ({ after: () => {} }));
jest.mock('../../scripts/launcher/build', () => ({ buildWhenStale: jest.fn() }));
jest.mock('../../scripts/launcher/commands', () => ({}));
jest.mock('../../lib/accounts/request', () => ({ currentClaim: async () => ({ address: 'the builder' }) }));

const NEON = 'postgres://owner:secret@ep-calm-sea-1.eu-central-1.aws.neon.tech/neondb?sslmode=require';
const SUPABASE = 'postgres://postgres.abcd:secret@aws-0-eu-west-3.pooler.supabase.com:6543/postgres?supa=base-pooler.x';

test.each([
  ['a new password', NEON, NEON.replace('secret', 'p#ss'), true],
  ['another user', NEON, NEON.replace('owner', 'previews'), true],
  ['the port spelt out', NEON, NEON.replace('.tech', '.tech:5432'), true],
  ['Neon’s pooler', NEON, NEON.replace('sea-1', 'sea-1-pooler'), true],
  ['a Neon branch', NEON, NEON.replace('calm-sea-1', 'old-sun-2'), false],
  ['another database on the server', NEON, NEON.replace('neondb', 'previews'), false],
  ['Supabase’s session pooler', SUPABASE, SUPABASE.replace('6543', '5432'), true],
  ['Supabase’s direct address', SUPABASE, 'postgres://postgres:secret@db.abcd.supabase.co/postgres', true],
  ['another project on Supabase’s pooler', SUPABASE, SUPABASE.replace('abcd', 'wxyz'), false],
])('an address with %s', (_what, address, other, isSame) => {
  expect(nameOfAddress(address) === nameOfAddress(other)).toBe(isSame);
  expect(nameOfAddress(address)).not.toContain('secret');
});

const server = globalThis.POSTGRES_SERVER;

// Vercel never has the embedded database.
if (server) {
  describe('a preview build', () => {
    const REFUSAL = /^This preview was given the database that production uses/;
    const endings = [];
    afterEach(async () => {
      for (const end of endings.splice(0).reverse()) await end();
      jest.restoreAllMocks();
    });

    async function sql(url, text) {
      const client = postgres(url, { max: 1, onnotice: () => {} });
      return client.unsafe(text).finally(() => client.end());
    }

    async function newDatabase() {
      const { url, drop } = await createDatabase(server);
      endings.push(drop);
      return url;
    }

    async function copyOf(url) {
      const name = new URL(url).pathname.slice(1);
      await sql(server, `create database ${name}_copy template ${name}`);
      endings.push(() => sql(server, `drop database ${name}_copy with (force)`));
      return Object.assign(new URL(url), { pathname: `/${name}_copy` }).href;
    }

    async function otherAddressOf(url) {
      const relay = await startRelay(url);
      endings.push(relay.remove);
      return relay.url;
    }

    /** Gives the last line that the build prints. */
    async function build(VERCEL_ENV, DATABASE_URL, settings = {}) {
      const env = { VERCEL: '1', VERCEL_ENV, DATABASE_URL, AUTH_SECRET: 'secret', ...settings };
      const replaced = jest.replaceProperty(process, 'env', env);
      const printed = jest.spyOn(console, 'error').mockImplementation(() => {});
      jest.spyOn(process, 'exit').mockImplementation(() => {});
      buildWhenStale.mockClear();
      await runTask('vercel-build', []).finally(() => replaced.restore());
      return printed.mock.lastCall[0];
    }

    async function productionDatabase() {
      const url = await newDatabase();
      await build('production', url);
      return url;
    }

    const migrationsIn = async (url) => (await sql(url, 'select from drizzle.__drizzle_migrations')).length;

    test('refuses production’s database before it builds, and production goes on building', async () => {
      const url = await productionDatabase();
      expect(await build('preview', url)).toMatch(REFUSAL);
      expect(buildWhenStale).not.toHaveBeenCalled();
      expect(process.exit).toHaveBeenCalledWith(1);
      expect(await build('production', url)).toBe('The database is up to date.');
    });

    test('knows it at an address that production was never given', async () => {
      expect(await build('preview', await otherAddressOf(await productionDatabase()))).toMatch(REFUSAL);
    });

    test('knows it by either of production’s addresses once its server has restarted', async () => {
      const direct = await newDatabase();
      const pooled = await otherAddressOf(direct);
      await build('production', pooled, { DATABASE_URL_UNPOOLED: direct });
      await sql(direct, `delete from production_marks where name like 'running:%'`);
      for (const url of [pooled, direct]) expect(await build('preview', url)).toMatch(REFUSAL);
    });

    test('refuses a database of its own beside production’s direct address', async () => {
      const settings = { DATABASE_URL_UNPOOLED: await productionDatabase() };
      expect(await build('preview', await newDatabase(), settings)).toMatch(REFUSAL);
    });

    test('takes its own database, again and again, and a copy of production’s', async () => {
      const [own, copy] = [await newDatabase(), await copyOf(await productionDatabase())];
      for (const url of [own, own, copy]) expect(await build('preview', url)).toBe('The database is up to date.');
      expect(await migrationsIn(own)).toBe(await migrationsIn(copy));
    });

    describe('while production runs release 1.0.0', () => {
      const settings = { VERCEL_PROJECT_PRODUCTION_URL: 'production.test' };

      async function releasedDatabase() {
        const url = await newDatabase();
        await sql(url, fs.readFileSync('__tests__/upgrade/dumps/1.0.0.sql', 'utf8'));
        return url;
      }

      /** The route that is asked, on a database that it doesn't migrate. */
      async function serveProductionFrom(url) {
        await closeConnection();
        const replaced = jest.replaceProperty(process, 'env', { VERCEL: '1', DATABASE_URL: url });
        await getConnection().finally(() => replaced.restore());
        endings.push(closeConnection, closeStreams);
        jest.spyOn(globalThis, 'fetch').mockImplementation((address) => {
          expect(address).toBe('https://production.test/api/live/check');
          return openStream(new Request(address));
        });
      }

      test('finds out by asking it, and migrates only a copy', async () => {
        const url = await releasedDatabase();
        const copy = await copyOf(url);
        await serveProductionFrom(url);
        expect(await build('preview', url, settings)).toMatch(REFUSAL);
        expect(await migrationsIn(url)).toBe(2);
        expect(await build('preview', copy, settings)).toBe('The database is up to date.');
        expect(await migrationsIn(copy)).toBeGreaterThan(2);
      });

      test('says so and goes on if production can’t be asked', async () => {
        jest.spyOn(globalThis, 'fetch').mockResolvedValue(new Response('Sign in', { status: 401 }));
        expect(await build('preview', await releasedDatabase(), settings)).toBe('The database is up to date.');
        expect(console.error).toHaveBeenCalledWith(expect.stringContaining("can't be asked"));
      });
    });
  });
}
