/** What this browser remembers of a table's shuffle, so that Verify need not take the server's word for it. */
import { newId } from '@/components/table/ids';
import type { Kept } from '@/lib/games/rummy/verify';
import type { TableView } from '@/lib/games/table';

/** Where storage is forbidden or full, the game goes on and the values last until the page is closed. */
const unstored = new Map<string, string>();

function read(key: string): string | null {
  try {
    return localStorage.getItem(key) ?? unstored.get(key) ?? null;
  } catch {
    return unstored.get(key) ?? null;
  }
}

/** The value kept under a key. Only the first one ever made is kept. */
function keepFirst(key: string, make: () => string): string {
  const kept = read(key);
  if (kept) return kept;
  const value = make();
  try {
    localStorage.setItem(key, value);
  } catch {
    unstored.set(key, value);
  }
  return value;
}

const commitmentKey = (tableId: string): string => `sobremesa.commitment.${tableId}`;
const saltKey = (tableId: string): string => `sobremesa.salt.${tableId}`;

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
  return { commitment: read(commitmentKey(id)), salt: mine.length > 0 ? read(saltKey(id)) : null };
}
