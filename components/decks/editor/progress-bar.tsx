import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Draft } from '@/lib/decks/own/draft';
import type { DraftStore, SaveState } from './draft-store';
import styles from './editor.module.css';
import { SaveTrouble } from './save-trouble';
import { TaskText } from './task-text';
import type { Task } from './tasks';

interface Props {
  readonly draft: Draft;
  readonly task?: Task;
  readonly state: SaveState;
  readonly store: DraftStore;
  readonly onNext?: () => void;
}

/** Always in view: what is left to do, whether the draft is saved, and the way to the next step. */
export function ProgressBar({ draft, task, state, store, onNext }: Props): ReactNode {
  const t = useTranslations('decks.editor');
  const isTrouble = state !== 'saved' && state !== 'saving';
  return (
    <div className={styles.bar}>
      {isTrouble && <SaveTrouble trouble={state} store={store} />}
      <div className="flex items-center gap-3">
        <div className="min-w-0 flex-1 leading-tight">
          <p role="status" className="m-0 line-clamp-2 text-sm font-extrabold sm:text-base">
            {task ? <TaskText task={task} draft={draft} /> : t('ready', { count: draft.cards.length })}
          </p>
          <p className="m-0 text-xs text-muted sm:text-sm">{t(isTrouble ? 'unsaved' : state)}</p>
        </div>
        {onNext && (
          <button type="button" className="btn btn-primary" onClick={onNext}>
            {t('next')}
          </button>
        )}
      </div>
    </div>
  );
}
