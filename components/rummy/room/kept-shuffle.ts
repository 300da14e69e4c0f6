/** What this browser remembers of a table's shuffle, so that Verify need not take the server's word for it. */
import type { Kept } from '@/lib/games/rummy/verify';

const SALT_BYTES = 16;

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

function randomSalt(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(SALT_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function keepCommitment(tableId: string, commitment: string): void {
  keepFirst(commitmentKey(tableId), () => commitment);
}

/** The commitment is kept before the salt exists, so the server can't have chosen its seed to suit the salt. */
export function saltFor(tableId: string, commitment: string): string {
  keepCommitment(tableId, commitment);
  return keepFirst(saltKey(tableId), randomSalt);
}

export function keptShuffle(tableId: string): Kept {
  return { commitment: read(commitmentKey(tableId)), salt: read(saltKey(tableId)) };
}
