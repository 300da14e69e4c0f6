import { LRUCache } from 'lru-cache';
import { shared } from '@/db/shared';
import { type Loaded, loadTable } from '@/lib/store/load-table';
import type { Table } from '@/lib/store/table';
import type { Audience } from './audience';
import { entryOf } from './shelf';

/** The last state that this process saw of each table. It may be stale, so every write checks the version. */
export const knownTables = shared('tables', () => new LRUCache<string, Table>({ max: 5000 }));

/** The tables that are watched in this process. */
export const audiences = shared('audiences', () => new Map<string, Audience>());

export function remember(table: Table): void {
  knownTables.set(table.id, table);
  audiences.get(table.id)?.show(table);
}

/** Reads a table from the database, and whether it already has a given move. */
export async function loadFresh(id: string, moveId?: string): Promise<Loaded | null> {
  const loaded = await loadTable(id, (kind) => entryOf(kind).codec, moveId, knownTables.peek(id));
  if (loaded) remember(loaded.table);
  else knownTables.delete(id);
  return loaded;
}
