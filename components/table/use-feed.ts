import { useEffect, useSyncExternalStore } from 'react';
import { stayAwake } from '@/components/site/rest';
import type { TableView } from '@/lib/games/table';
import { type FeedListener, pollTable, streamTable } from './feed';
import { useIsIdle } from './use-is-idle';

const IDLE_MS = 10 * 60_000;
/** Long enough to hear who wants to play again. */
const IDLE_WHEN_FINISHED_MS = 2 * 60_000;

function onVisibilityChange(notify: () => void): () => void {
  document.addEventListener('visibilitychange', notify);
  return () => document.removeEventListener('visibilitychange', notify);
}

/**
 * Keeps a table's view coming. Hosts bill an open stream and browsers allow only six, so a tab that is idle polls
 * instead, until the page rests, and a hidden one polls only for a while and
 * only if its turn may come. A new `identity` reconnects.
 */
export function useFeed(table: TableView, listener: FeedListener, identity: number, isGone: boolean): void {
  const { id, status, version, mine } = table;
  const isHidden = useSyncExternalStore(
    onVisibilityChange,
    () => document.hidden,
    () => false,
  );
  const isIdle = useIsIdle(status === 'finished' ? IDLE_WHEN_FINISHED_MS : IDLE_MS, isHidden ? null : version);
  const mayBeCalled = mine.length > 0 && status !== 'finished' && !isIdle;
  const isOff = isGone || status === 'closed' || (isHidden && !mayBeCalled);
  const follow = isOff ? null : isHidden || isIdle ? pollTable : streamTable;

  useEffect(stayAwake, [version]);
  useEffect(() => {
    const stop = new AbortController();
    void follow?.(id, listener, stop.signal);
    return () => stop.abort();
  }, [follow, id, listener, identity]);
}
