import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Trouble } from '../attempt';
import type { DraftStore } from './draft-store';

const NEEDS_RELOAD: readonly Trouble[] = ['outdated', 'picture-gone', 'new-build', 'invalid'];

/** Why the draft isn't saved, and the way on. */
export function SaveTrouble({ trouble, store }: { readonly trouble: Trouble; readonly store: DraftStore }): ReactNode {
  const t = useTranslations('decks');
  // The store keeps trying after these two.
  const isPassing = trouble === 'offline' || trouble === 'disk-full';
  const button = (label: string, onClick: () => void): ReactNode => (
    <button type="button" className="btn btn-outline-secondary" onClick={onClick}>
      {label}
    </button>
  );
  return (
    <div role="alert" className="alert alert-warning m-0 flex flex-wrap items-center gap-2 py-2">
      <span className="grow basis-60">{t(isPassing ? `editor.${trouble}` : `troubles.${trouble}`)}</span>
      {NEEDS_RELOAD.includes(trouble) && button(t('editor.reload'), () => location.reload())}
      {trouble === 'outdated' && button(t('editor.keepMine'), () => void store.flush({ overwrite: true }))}
      {trouble === 'signed-out' && (
        <a className="btn btn-secondary" href="/sign-in?next=/decks" target="_blank">
          {t('list.signIn')}
        </a>
      )}
    </div>
  );
}
