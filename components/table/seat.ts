/** A seat is held by a cookie: this tells whether a browser has lost the one that it had. */
import { useEffect } from 'react';
import type { TableView } from '@/lib/games/table';
import { storageKeyOf } from '@/lib/storage-keys';
import { useIsHydrated } from './use-is-hydrated';

const SEAT_KEY = storageKeyOf('seat');

/** Remembers, through a reload, the table at which this tab sits. */
export function noteSeat(tableId: string | null): void {
  try {
    sessionStorage.setItem(SEAT_KEY, tableId ?? '');
  } catch {
    // With storage blocked or full, someone who loses their seat is only told that they are watching.
  }
}

function hasSatAt(tableId: string): boolean {
  try {
    return sessionStorage.getItem(SEAT_KEY) === tableId;
  } catch {
    return false;
  }
}

/** Nobody gives up a seat once the game has begun, so one that goes then went with a session or a cookie. */
export function useIsSeatLost({ id, mine, status }: TableView): boolean {
  const isSeated = mine.length > 0;
  const isWaiting = status === 'waiting';
  useEffect(() => {
    if (isSeated || isWaiting) noteSeat(isSeated ? id : null);
  }, [id, isSeated, isWaiting]);
  return useIsHydrated() && !isSeated && !isWaiting && status !== 'closed' && hasSatAt(id);
}
