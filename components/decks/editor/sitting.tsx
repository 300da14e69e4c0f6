/** Work on a deck outlives its page, so that leaving and coming back finds it as it was. */
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import type { WhoDeck } from '@/lib/decks/who-is-who/draft';
import { attempt, type DeckActions } from '../actions';
import { Confirm } from '../confirm';
import { DraftStore } from '../draft-store';
import { Intake, type IntakeState } from '../photos/intake';

interface Sitting {
  readonly store: DraftStore;
  readonly intake: Intake;
}

/** By deck, for as long as this tab's scripts run. */
const sittings = new Map<string, Sitting>();

function isUnfinished({ store, intake }: Sitting): boolean {
  return !['saved', 'gone'].includes(store.read().state) || intake.read().progress !== null;
}

function askIfUnfinished(event: Event): void {
  if ([...sittings.values()].some(isUnfinished)) event.preventDefault();
}

function sittingFor(deck: WhoDeck, actions: DeckActions): Sitting {
  const earlier = sittings.get(deck.id);
  if (earlier) return earlier;
  const store = new DraftStore(deck, actions.saveDraft);
  return { store, intake: new Intake(deck.id, store, actions) };
}

/** Saves when the person looks away or moves on, and asks before closing a tab whose work isn't stored yet. */
export function useSitting(deck: WhoDeck, actions: DeckActions): { store: DraftStore; intake: IntakeState } {
  const router = useRouter();
  const [sitting] = useState(() => sittingFor(deck, actions));
  const [{ latestDraft }] = useState(actions);
  const { store, intake } = sitting;
  const deckId = deck.id;

  useEffect(() => {
    for (const [id, other] of sittings) if (!isUnfinished(other)) sittings.delete(id);
    sittings.set(deckId, sitting);
    // Never removed, since photos may still be on their way when another page is showing.
    window.addEventListener('beforeunload', askIfUnfinished);
  }, [deckId, sitting]);

  useEffect(() => {
    const opened = store.read().draft;
    async function keepInStep(): Promise<void> {
      if ((await store.flush()) === null || document.hidden) return;
      // The page may be older than the draft: it came from Back, or was made just before a reload's last save.
      const latest = await attempt(latestDraft({ deckId }));
      if ('draft' in latest) store.catchUp(latest);
    }
    void keepInStep();
    document.addEventListener('visibilitychange', keepInStep);
    return () => {
      document.removeEventListener('visibilitychange', keepInStep);
      // The next page may have been made before the last save.
      if (store.read().draft !== opened) void store.flush().then((version) => version !== null && router.refresh());
    };
  }, [deckId, store, latestDraft, router]);

  return { store, intake: useSyncExternalStore(intake.subscribe, intake.read, intake.read) };
}

/** Asks before following a link to another of the site's pages. */
export function LeaveWarning({ isNeeded }: { readonly isNeeded: boolean }): ReactNode {
  const t = useTranslations('decks.editor');
  const router = useRouter();
  const [wanted, setWanted] = useState<string | null>(null);

  useEffect(() => {
    if (!isNeeded) return;
    function ask(event: MouseEvent): void {
      const link = (event.target as Element).closest<HTMLAnchorElement>('a[href^="/"]:not([target], [download])');
      if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      setWanted(link.href);
    }
    document.addEventListener('click', ask, { capture: true });
    return () => document.removeEventListener('click', ask, { capture: true });
  }, [isNeeded]);

  return (
    <Confirm
      title={t('leaveTitle')}
      action={t('leave')}
      isOpen={wanted !== null}
      onClose={() => setWanted(null)}
      onConfirm={() => wanted && router.push(wanted)}
    >
      {t('leaveText')}
    </Confirm>
  );
}
