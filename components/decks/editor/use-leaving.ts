import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import type { DraftStore } from '../draft-store';

/** Saves when the person looks away or moves on, and asks before closing a tab whose work isn't stored yet. */
export function useLeaving(store: DraftStore, isUnsaved: boolean): void {
  const router = useRouter();

  useEffect(() => {
    const opened = store.read().draft;
    const save = (): void => void store.flush();
    document.addEventListener('visibilitychange', save);
    return () => {
      document.removeEventListener('visibilitychange', save);
      // Without the refresh, Back would bring up the draft as it was when this page was opened.
      if (store.read().draft !== opened) void store.flush().then((version) => version !== null && router.refresh());
    };
  }, [store, router]);

  useEffect(() => {
    if (!isUnsaved) return;
    const ask = (event: Event): void => event.preventDefault();
    window.addEventListener('beforeunload', ask);
    return () => window.removeEventListener('beforeunload', ask);
  }, [isUnsaved]);
}
