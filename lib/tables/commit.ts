/** The one path by which a table changes: decide, store on condition of the version, and only then tell anyone. */
import { setImmediate } from 'node:timers/promises';
import { RECENT_STEPS } from '@/lib/games/table';
import { sendNotice } from '@/lib/live/notices';
import { saveChange, type Session } from '@/lib/store/save-table';
import type { Change, Table } from '@/lib/store/table';
import type { Decision, Draft } from './advance';
import { nextDeadline } from './deadline';
import { knownTables, loadFresh, remember } from './known-tables';
import { entryOf } from './shelf';

/** Each conflict means that someone else got through, so this many in a row is a fault and not a crowd. */
const MAX_ATTEMPTS = 50;

/** Gives a draft its version, its deadline and its place in the table's story. With no move id, it is the server's. */
export function completed(before: Table, draft: Draft, requestedId?: string): Change {
  const version = before.version + 1;
  const moveId = requestedId ?? `server:${version}`;
  const { seat, events, notes } = draft.step;
  const table = {
    ...draft.table,
    version,
    deadline: nextDeadline(before, draft.table, Date.now()),
    recent: [...before.recent.slice(1 - RECENT_STEPS), { version, moveId, seat, events, notes }],
  };
  return { ...draft, table, step: { ...draft.step, moveId } };
}

async function commit(
  before: Table,
  draft: Draft,
  moveId: string | undefined,
  session: Session,
): Promise<Table | null> {
  const change = completed(before, draft, moveId);
  try {
    if (!(await saveChange(before, change, entryOf(before.kind).codec, session))) return null;
  } catch (error) {
    knownTables.delete(before.id);
    throw error;
  }
  // Presence has no version, and may have been read again while the write was under way.
  const { presence } = knownTables.peek(before.id) ?? before;
  const table = { ...change.table, presence: presence.filter(({ seat }) => change.table.players[seat]) };
  remember(table);
  // The other seats' views go out first: the caller is already showing its own move.
  await setImmediate();
  sendNotice(table.id, table.version);
  return table;
}

/**
 * Tries a change on the state that this process last saw, which saves reading it. Anything but a stored change gives
 * null, since a refusal worked out from a stale state would be wrong.
 */
export async function changeKnown(
  id: string,
  decide: (table: Table) => Decision,
  moveId?: string,
  session: Session = null,
): Promise<Table | null> {
  const known = knownTables.get(id);
  const decision = known && decide(known);
  return decision && 'table' in decision ? commit(known, decision, moveId, session) : null;
}

export interface Changed {
  /** Null when there is no such table. */
  readonly table: Table | null;
  readonly refusal: string | null;
}

/** Loads, decides and stores, starting over if someone else wrote first. A move id already stored is done. */
export async function change(
  id: string,
  decide: (table: Table) => Decision | Promise<Decision>,
  moveId?: string,
): Promise<Changed> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const loaded = await loadFresh(id, moveId);
    if (!loaded) return { table: null, refusal: 'unknown-table' };
    const decision = loaded.hasMove ? null : await decide(loaded.table);
    if (!decision || 'refusal' in decision) return { table: loaded.table, refusal: decision?.refusal ?? null };
    const table = await commit(loaded.table, decision, moveId, null);
    if (table) return { table, refusal: null };
  }
  throw new Error(`Gave up after ${MAX_ATTEMPTS} conflicts`);
}
