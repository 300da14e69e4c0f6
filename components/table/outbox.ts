import type { CommandRequest, MoveRequest } from '@/lib/games/table';

export type Request = MoveRequest | CommandRequest;

const keyOf = (tableId: string): string => `sobremesa.outbox.${tableId}`;

/** The requests that this tab sent to a table and that were never answered. They outlive a reload. */
export function readOutbox(tableId: string): Request[] {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(tableId)) ?? '[]') as Request[];
  } catch {
    return [];
  }
}

export function writeOutbox(tableId: string, requests: readonly Request[]): void {
  try {
    if (requests.length > 0) sessionStorage.setItem(keyOf(tableId), JSON.stringify(requests));
    else sessionStorage.removeItem(keyOf(tableId));
  } catch {
    // With storage blocked or full the requests are still sent; they just don't outlive a reload.
  }
}
