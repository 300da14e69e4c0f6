import { useSyncExternalStore } from 'react';

const neverChanges = (): (() => void) => () => {};

/** False in the page that the server sends, which looks ready but would lose a tap. */
export function useIsHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
