import { useSyncExternalStore } from 'react';
import { recall, remember, watchStorage } from '@/components/site/storage';
import { rummyNameOf } from '@/lib/storage-keys';

/** A text that this browser remembers between games. It is empty at first, and null on the server. */
export function useRemembered(name: string): [string | null, (value: string) => void] {
  const value = useSyncExternalStore(
    watchStorage,
    () => recall(rummyNameOf(name)) ?? '',
    () => null,
  );
  return [value, (next) => remember(rummyNameOf(name), next)];
}
