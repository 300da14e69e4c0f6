/** Keeps Vercel's previews away from the database that production uses. */
import postgres from 'postgres';
import type { Connection, Query } from './connection';
import { SetupError } from './environment';
import { connectToPostgres } from './postgres';

const PATIENCE_MS = 15_000;
const ROUNDS = 3;

/** What an address says about which database it reaches, whoever signs in and whether or not through a pooler. */
export function nameOfAddress(address: string): string {
  // The driver reads more forms of address than `URL` does, and connects only when asked for something.
  const { host: hosts, port, database, user } = postgres(address).options;
  const host = hosts.join().toLowerCase();
  // Supabase's projects share their pooler's host, and are told apart by the end of the user's name.
  const project = /\.pooler\.supabase\.com$/.test(host)
    ? String(user).split('.').at(-1)
    : /^db\.(\w+)\.supabase\.co$/.exec(host)?.[1];
  if (project) return `supabase:${project}/${database}`;
  return `${host.replace(/-pooler(?=\..*\.neon\.tech$)/, '')}:${port.join()}/${database}`;
}

/** The same at any address, until the server restarts. No copy has it, not even one of the server's files. */
async function nameOfRunning(query: Query): Promise<string> {
  const [{ name }] = (await query(
    `select 'running:' || extract(epoch from pg_postmaster_start_time()) || '/' || oid as name
    from pg_database where datname = current_database()`,
    [],
  )) as [{ name: string }];
  return name;
}

async function hasTable(query: Query, table: string): Promise<boolean> {
  return (await query('select 1 where to_regclass($1) is not null', [table])).length > 0;
}

/** Records in a migrated database that production uses it, under these addresses. */
export async function markAsProduction({ query }: Connection, addresses: readonly string[]): Promise<void> {
  for (const name of [...addresses.map(nameOfAddress), await nameOfRunning(query)]) {
    await query('insert into production_marks (name) values ($1) on conflict do nothing', [name]);
  }
}

async function isMarked(query: Query, address: string): Promise<boolean> {
  if (!(await hasTable(query, 'production_marks'))) return false;
  const names = [nameOfAddress(address), await nameOfRunning(query)];
  return (await query('select 1 from production_marks where name in ($1, $2)', names)).length > 0;
}

async function readStreamCounts(query: Query): Promise<Map<string, string>> {
  const rows = (await query(
    `select key, count || ' ' || resets_at as state from rate_limits where key like 'streams-by-address:%'`,
    [],
  )) as { key: string; state: string }[];
  return new Map(rows.map(({ key, state }) => [key, state]));
}

async function openStream(site: string): Promise<boolean> {
  const response = await fetch(`${site}/api/live/check`, { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(
    () => null,
  );
  await response?.body?.cancel();
  return response?.headers.get('content-type')?.startsWith('text/event-stream') ?? false;
}

/**
 * Finds out what no mark says: release 1.0.0 left none. A site counts each stream that it opens, in its database. If
 * one counter here moves every time that production is asked for a stream, this is production's.
 */
async function isWrittenBy(site: string, query: Query): Promise<boolean> {
  if (!(await hasTable(query, 'rate_limits'))) return false;
  let counts = await readStreamCounts(query);
  let moving: string[] | undefined;
  for (let round = 0; round < ROUNDS; round++) {
    if (!(await openStream(site))) {
      console.error(`${site} opened no stream, so it can't be asked whether it uses this preview's database.`);
      return false;
    }
    const [before, now] = [counts, await readStreamCounts(query)];
    moving = (moving ?? [...now.keys()]).filter((key) => now.get(key) !== before.get(key));
    if (moving.length === 0) return false;
    counts = now;
  }
  return true;
}

/**
 * Throws if any of the addresses reaches production's database: a preview may have its own pooled address and still
 * inherit the direct one, which migrations use. `site` is where production is served, if that is known.
 */
export async function refuseProduction(addresses: readonly string[], site: string | null): Promise<void> {
  for (const address of new Set(addresses)) {
    const { query, close } = await connectToPostgres(address, null);
    try {
      if ((await isMarked(query, address)) || (site && (await isWrittenBy(site, query)))) {
        throw new SetupError(
          `This preview was given the database that production uses (${nameOfAddress(address)}): connect that one to Production only, and another to Preview.`,
        );
      }
    } finally {
      await close();
    }
  }
}
