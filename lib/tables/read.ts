import { orWhenDiskFull } from '@/db/disk-full';
import type { Claim } from '@/lib/accounts/caller';
import { refuse, type Refused } from '@/lib/games/game';
import type { TableView } from '@/lib/games/table';
import { loadKit } from '@/lib/store/load-table';
import type { Table } from '@/lib/store/table';
import { loadFresh } from './known-tables';
import { arrive } from './presence';
import { tableId } from './requests';
import { type Caller, callerOf, maySee, seatsOf } from './seats';
import { readSettled } from './settle';
import { viewOf } from './view';

export type Unreadable = Refused<'unknown-table' | 'sign-in-needed'>;

export interface Visit {
  readonly table: Table;
  readonly caller: Caller;
}

/** Reads a table for someone who has come to look at it: settles what is due, and marks their seat as connected. */
export async function visit(claim: Claim, id: string): Promise<Visit | Unreadable> {
  if (!tableId.safeParse(id).success) return refuse('unknown-table');
  const [caller, table] = await Promise.all([callerOf(claim), readSettled(id)]);
  if (!table) return refuse('unknown-table');
  if (!maySee(table, caller)) return refuse('sign-in-needed');
  return { caller, table: await arrive(table, seatsOf(table, caller)) };
}

export async function read(claim: Claim, id: string): Promise<TableView | Unreadable> {
  const visited = await visit(claim, id);
  return 'refusal' in visited ? visited : viewOf(visited.table, visited.caller);
}

/** A read that writes nothing: it settles no deadline and marks nobody as connected. */
async function readAsStored(claim: Claim, id: string): Promise<TableView | Unreadable> {
  const [caller, loaded] = await Promise.all([callerOf(claim), loadFresh(id)]);
  if (!loaded) return refuse('unknown-table');
  return maySee(loaded.table, caller) ? viewOf(loaded.table, caller) : refuse('sign-in-needed');
}

/** For a page, which shows its table even while the disk is full. */
export async function readWithKit(claim: Claim, id: string): Promise<{ table: TableView; kit: unknown } | Unreadable> {
  const table = (await orWhenDiskFull(read(claim, id), null)) ?? (await readAsStored(claim, id));
  return 'refusal' in table ? table : { table, kit: await loadKit(id) };
}
