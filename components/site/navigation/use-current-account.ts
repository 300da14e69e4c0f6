import { usePathname, useRouter } from 'next/navigation';
import { useEffect, useEffectEvent } from 'react';

const PATIENCE_MS = 3000;

/** Null for a visitor. The name is null while the database can't be asked for it. */
export type Account = { readonly name: string | null } | null;

/** False too if the site can't say. */
async function hasChanged(shown: Account): Promise<boolean> {
  const now: Account | undefined = await fetch('/api/visitor', { signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
  return now !== undefined && now?.name !== null && now?.name !== shown?.name;
}

/**
 * Back and Forward show pages from memory, and the bar outlives every page. Either may belong to a session that has
 * since ended, in another tab or on another device, so this asks the server and renders them again if so.
 */
export function useCurrentAccount(shown: Account): void {
  const router = useRouter();
  const isAtSignIn = usePathname() === '/sign-in';

  const check = useEffectEvent(async () => {
    if (shown && (await hasChanged(shown))) router.refresh();
  });
  /** The browser kept this whole page, which stays out of sight until it is known to be this person's. */
  const checkKeptPage = useEffectEvent(async () => {
    document.body.style.visibility = shown ? 'hidden' : '';
    if (await hasChanged(shown)) location.reload();
    else document.body.style.visibility = '';
  });

  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener('popstate', () => check(), { signal: listening.signal });
    window.addEventListener('pageshow', ({ persisted }) => persisted && checkKeptPage(), { signal: listening.signal });
    return () => listening.abort();
  }, []);

  useEffect(() => {
    if (isAtSignIn) void check();
  }, [isAtSignIn]);
}
