import { drizzle } from 'drizzle-orm/postgres-js';
import { migrate } from 'drizzle-orm/postgres-js/migrator';
import postgres from 'postgres';
import type { Connection, Query } from './connection';
import { migrationsFolder } from './environment';

const MIGRATION_LOCK = 7_020_260;

/** Hosts add these to their addresses, and postgres.js would send them to the server as settings. */
function withoutHostFlags(url: string): string {
  return url.replace(/(?<=[?&])(supa|pgbouncer)=[^&]*&?/g, '').replace(/[?&]$/, '');
}

const common = { onnotice: (): void => {}, connect_timeout: 5 };

/**
 * A transaction pooler hands each transaction to any session, so nothing may be kept in one. A pooler that the
 * address doesn't give away is known by the process id that it greets with, which isn't the server's.
 */
async function isPooled(url: string, directUrl: string | null): Promise<boolean> {
  if (directUrl !== null) return directUrl !== url;
  if (/[?&]pgbouncer=true|[-.]pooler\./.test(url)) return true;
  const client = postgres(withoutHostFlags(url), { ...common, query_timeout: 15, prepare: false });
  const rows = await client`select pg_backend_pid() as pid`.finally(() => client.end({ timeout: 0 }));
  return rows[0].pid !== rows.state.pid;
}

export async function connectToPostgres(url: string, directUrl: string | null): Promise<Connection> {
  const pooled = await isPooled(url, directUrl);
  const pool = postgres(withoutHostFlags(url), {
    ...common,
    query_timeout: 15,
    idle_timeout: 60,
    // The default backs off for up to 20 seconds, which players would wait out after the database is back.
    backoff: (retries) => Math.min(retries * 0.1, 1),
    ...(pooled && { prepare: false, max_pipeline: 1 }),
  });
  const sessionUrl = withoutHostFlags(directUrl ?? url);
  let listener: postgres.Sql | undefined;

  const queryOn =
    (client: Pick<postgres.Sql, 'unsafe'>): Query =>
    (text, parameters) =>
      client.unsafe(text, parameters as postgres.SerializableParameter[], { prepare: !pooled });

  return {
    driver: 'postgres',
    db: drizzle(pool),
    query: queryOn(pool),
    transaction: async (work) => (await pool.begin(async (tx) => ({ result: await work(queryOn(tx)) }))).result,
    async listen(channel, onNotice, onListening) {
      if (pooled && !directUrl) return;
      listener ??= postgres(sessionUrl, common);
      await listener.listen(channel, onNotice, onListening);
    },
    async migrate() {
      // Drizzle's migrator takes no lock. One held by an open transaction works through a pooler too.
      const client = postgres(sessionUrl, { ...common, max: 2, prepare: false });
      try {
        await client.begin(async (tx) => {
          await tx`select pg_advisory_xact_lock(${MIGRATION_LOCK})`;
          await migrate(drizzle(client), { migrationsFolder: migrationsFolder() });
        });
      } finally {
        await client.end();
      }
    },
    async close() {
      await Promise.all([pool.end({ timeout: 3 }), listener?.end({ timeout: 1 })]);
    },
  };
}
