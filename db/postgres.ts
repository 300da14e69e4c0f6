import { drizzle } from 'drizzle-orm/postgres-js';
import { migrate } from 'drizzle-orm/postgres-js/migrator';
import postgres from 'postgres';
import type { Connection, Database, Query } from './connection';
import { migrationsFolder } from './environment';
import { watchForWaking } from './waking';

const MIGRATION_LOCK = 7_020_260;
const QUERY_SECONDS = 15;
/** How long to wait for a server to acknowledge that a connection is closed. */
const GOODBYE_MS = 1000;

/** Hosts add these to their addresses, and postgres.js would send them to the server as settings. */
function withoutHostFlags(url: string): string {
  return url.replace(/(?<=[?&])(supa|pgbouncer)=[^&]*&?/g, '').replace(/[?&]$/, '');
}

const common = { onnotice: (): void => {}, connect_timeout: 5 };

/**
 * A transaction pooler hands each transaction to any session, so nothing may be kept in one. A pooler that the
 * address doesn't give away is known by the process id that it greets with, which isn't the server's. postgres.js
 * documents both `state` and that difference, under "Connection poolers".
 */
async function isPooled(url: string, directUrl: string | null): Promise<boolean> {
  if (directUrl !== null) return directUrl !== url;
  if (/[?&]pgbouncer=true|[-.]pooler\./.test(url)) return true;
  const client = postgres(withoutHostFlags(url), { ...common, query_timeout: QUERY_SECONDS, prepare: false });
  const rows = await client`select pg_backend_pid() as pid`.finally(() => client.end({ timeout: 0 }));
  return rows[0].pid !== rows.state.pid;
}

interface Pool {
  readonly client: postgres.Sql;
  readonly db: Database;
}

/** It connects when it is first asked for something. */
function openPool(url: string, pooled: boolean): Pool {
  const client = postgres(withoutHostFlags(url), {
    ...common,
    query_timeout: QUERY_SECONDS,
    idle_timeout: 60,
    // The default backs off for up to 20 seconds, which players would wait out after the database is back.
    backoff: (retries) => Math.min(retries * 0.1, 1),
    // A query that meets an enum would keep its session while another connection fetches the types, and a pooler may
    // have no session left for that one. Only arrays of enums need them, and those travel as JSON or through Drizzle.
    ...(pooled && { prepare: false, max_pipeline: 1, fetch_types: false }),
  });
  return { client, db: drizzle(client) };
}

export async function connectToPostgres(url: string, directUrl: string | null): Promise<Connection> {
  const pooled = await isPooled(url, directUrl);
  const sessionUrl = withoutHostFlags(directUrl ?? url);
  let pool = openPool(url, pooled);
  let listener: { readonly client: postgres.Sql; readonly toTell: Set<() => void> } | undefined;

  async function dropListener(): Promise<void> {
    const dropped = listener;
    listener = undefined;
    for (const tell of dropped?.toTell ?? []) tell();
    await dropped?.client.end({ timeout: 0 });
  }

  /** A connection that was cut while the process slept can look open for minutes, so none is used again. */
  function replaceConnections(): void {
    const { client } = pool;
    if (client.stats.connections + client.stats.opening > 0) {
      pool = openPool(url, pooled);
      // Work that is under way may be sound, and keeps its time.
      void client.close();
      setTimeout(() => void client.end({ timeout: 0 }), QUERY_SECONDS * 1000).unref();
    }
    void dropListener();
  }

  const waking = watchForWaking(replaceConnections);

  function currentPool(): Pool {
    waking.check();
    return pool;
  }

  const queryOn =
    (client: Pick<postgres.Sql, 'unsafe'>): Query =>
    (text, parameters) =>
      client.unsafe(text, parameters as postgres.SerializableParameter[], { prepare: !pooled });

  return {
    driver: 'postgres',
    get db() {
      return currentPool().db;
    },
    query: (text, parameters) => queryOn(currentPool().client)(text, parameters),
    transaction: async (work) =>
      (await currentPool().client.begin(async (tx) => ({ result: await work(queryOn(tx)) }))).result,
    async listen(channel, onNotice, onListening, onDropped) {
      if (pooled && !directUrl) return;
      waking.check();
      const used = (listener ??= { client: postgres(sessionUrl, common), toTell: new Set() });
      used.toTell.add(onDropped);
      try {
        await used.client.listen(channel, onNotice, onListening);
      } catch (error) {
        if (used === listener) throw error;
      }
    },
    async release() {
      const closed = Promise.all([pool.client.close(), dropListener()]);
      await Promise.race([closed, new Promise((resolve) => setTimeout(resolve, GOODBYE_MS).unref())]);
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
      waking.stop();
      await Promise.all([pool.client.end({ timeout: 3 }), listener?.client.end({ timeout: 1 })]);
    },
  };
}
