/** What a PostgreSQL server's background workers do. PGlite has none, so without this its folder only ever grows. */
import type { Query } from './connection';

/** Half a log file, so that the one before it is free again before the spare is full. */
const DUE_BYTES = 8 * 1024 * 1024;
const KEPT_LOG_FILES = 2;

async function numberFrom(query: Query, text: string): Promise<number> {
  const [{ value }] = (await query(text, [])) as { value: unknown }[];
  return Number(value);
}

/** Goes by the log written, which unlike PostgreSQL's counts of dead rows can't be lost or lag behind. */
export async function isUpkeepDue(query: Query): Promise<boolean> {
  const written = 'select pg_current_wal_insert_lsn() - redo_lsn as value from pg_control_checkpoint()';
  return (await numberFrom(query, written)) >= DUE_BYTES;
}

/**
 * A checkpoint frees the log files behind it. Spare ones ahead of it, of which a folder that had a long log keeps
 * dozens, go only once they have been used, so the log is moved on through them.
 */
export async function trimLog(query: Query): Promise<void> {
  await query('checkpoint', []);
  const files = await numberFrom(query, 'select count(*) as value from pg_ls_waldir()');
  for (let spare = files - KEPT_LOG_FILES; spare > 0; spare--) {
    await query('select pg_switch_wal()', []);
    await query('checkpoint', []);
  }
}

/**
 * Frees dead rows for reuse, with their index entries and long values, renews the planner's statistics, and trims the
 * log. Each table has statements of its own, so that moves can go between them.
 */
export async function keepUp(query: Query): Promise<void> {
  // A table never written to is left out, or plans would be made for an empty table and kept as it fills.
  const tables = (await query(
    `select oid::regclass::text as name from pg_class
     where relkind = 'r' and relnamespace = 'public'::regnamespace and pg_relation_size(oid) > 0`,
    [],
  )) as { name: string }[];
  try {
    for (const { name } of tables) {
      await query(`vacuum ${name}`, []);
      await query(`analyze ${name}`, []);
    }
    await query('vacuum pg_statistic, pg_class', []);
  } finally {
    await trimLog(query);
  }
}
