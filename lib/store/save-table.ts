import { eq } from 'drizzle-orm';
import { getConnection, withDb } from '@/db';
import type { Query } from '@/db/connection';
import { games } from '@/db/schema';
import { batched } from './batch';
import type { Codec } from './codec';
import type { Change, NewTable, Table } from './table';
import { changedRows, firstColumnsOf, moveRowOf, rowsOf } from './table-rows';
import { insertNewTable, updateTableAndUsers, updateTables } from './write-statements';

const UNIQUE_VIOLATION = '23505';

/** A session that must still be valid at the moment of the write. */
export type Session = { readonly userId: string; readonly version: number } | null;

interface Write {
  readonly id: string;
  readonly [column: string]: unknown;
}

async function insert(created: NewTable, codec: Codec, query?: Query): Promise<boolean> {
  const { game, players, squares } = rowsOf(created.table, codec);
  const write = { game: { ...firstColumnsOf(created), ...game }, players, squares, move: moveRowOf(created) };
  return (await insertNewTable({ writes: JSON.stringify([write]) }, query)).length > 0;
}

/** Stores a new table and gives its id, or the id of the table that the same request made before. */
export async function insertTable(created: NewTable, codec: Codec): Promise<string> {
  if (await insert(created, codec)) return created.table.id;
  const [earlier] = await withDb((db) =>
    db.select({ id: games.id }).from(games).where(eq(games.creation, created.creation)),
  );
  return earlier.id;
}

function writeOf(before: Table, change: Change, codec: Codec, session: Session): Write {
  const stored = rowsOf(before, codec);
  const next = rowsOf(change.table, codec);
  return {
    id: before.id,
    version: before.version,
    user_id: session?.userId,
    session_version: session?.version,
    game: next.game,
    players: changedRows(stored.players, next.players),
    squares: changedRows(stored.squares, next.squares),
    move: moveRowOf(change),
  };
}

/** Says of each write whether it was stored. */
async function writeAll(writes: readonly Write[]): Promise<boolean[]> {
  const inOrder = writes.toSorted((one, other) => (one.id < other.id ? -1 : 1));
  const written = new Set((await updateTables({ writes: JSON.stringify(inOrder) })).map(({ id }) => id));
  return writes.map(({ id }) => written.has(id));
}

/** Moves at different tables share a statement and its commit. If it fails, each tries alone, so that one can't sink the rest. */
const writeWithOthers = batched<Write, boolean>(
  ({ id }) => id,
  (writes) =>
    writeAll(writes).catch((error: unknown) => {
      if (writes.length === 1) throw error;
      return writes.map(async (write) => (await writeAll([write]))[0]);
    }),
);

class Conflict extends Error {}

async function save(before: Table, change: Change, codec: Codec, session: Session): Promise<boolean> {
  const { table, successor, results = [] } = change;
  const write = writeOf(before, change, codec, session);
  const unseated = [...table.players.keys()].filter((seat) => before.players[seat] && !table.players[seat]);
  if (!successor && unseated.length + results.length === 0) return writeWithOthers(write);

  const values = {
    writes: JSON.stringify([write]),
    unseated: JSON.stringify(unseated),
    results: JSON.stringify(results),
  };
  if (!successor) return (await updateTableAndUsers(values)).length > 0;
  const connection = await getConnection();
  return connection.transaction(async (query) => {
    if ((await insert(successor, codec, query)) && (await updateTableAndUsers(values, query)).length > 0) return true;
    throw new Conflict();
  });
}

/**
 * Stores a change if the table is still at the version it was worked out from, its move id is new and the session
 * still holds. Otherwise it stores nothing and gives false.
 */
export function saveChange(before: Table, change: Change, codec: Codec, session: Session): Promise<boolean> {
  return save(before, change, codec, session).catch((error: unknown) => {
    if (error instanceof Conflict || (error as { code?: string }).code === UNIQUE_VIOLATION) return false;
    throw error;
  });
}
