/** What this browser remembers of a table's shuffle, so that Verify need not take the server's word for it. */
import { recall, remember } from '@/components/site/storage';
import { newId } from '@/components/table/deliver';
import type { Kept } from '@/lib/games/rummy/verify';
import type { TableView } from '@/lib/games/table';

/** The value kept under a key. Only the first one ever made is kept. */
function keepFirst(key: string, make: () => string): string {
  const kept = recall(key);
  if (kept) return kept;
  const value = make();
  remember(key, value);
  return value;
}

const commitmentKey = (tableId: string): string => `commitment.${tableId}`;
const saltKey = (tableId: string): string => `salt.${tableId}`;

export function keepCommitment(tableId: string, commitment: string): void {
  keepFirst(commitmentKey(tableId), () => commitment);
}

/** The commitment is kept before the salt exists, so the server can't have chosen its seed to suit the salt. */
export function saltFor(tableId: string, commitment: string): string {
  keepCommitment(tableId, commitment);
  return keepFirst(saltKey(tableId), newId);
}

/** Someone who was refused a seat, or left before the deal, made a salt that rightly took no part in it. */
export function keptShuffle({ id, mine }: Pick<TableView, 'id' | 'mine'>): Kept {
  return { commitment: recall(commitmentKey(id)), salt: mine.length > 0 ? recall(saltKey(id)) : null };
}
