import { useSyncExternalStore } from 'react';
import { recall, remember } from '@/components/site/storage';

const watchers = new Set<() => void>();

function watch(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** A text that this browser remembers between games. It is empty at first, and null on the server. */
export function useRemembered(name: string): [string | null, (value: string) => void] {
  const value = useSyncExternalStore(
    watch,
    () => recall(`rummy.${name}`) ?? '',
    () => null,
  );

  function change(next: string): void {
    remember(`rummy.${name}`, next);
    for (const watcher of watchers) watcher();
  }

  return [value, change];
}
