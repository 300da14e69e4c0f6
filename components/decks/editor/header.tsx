import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from '@/components/site/icon';
import { withoutControls } from '@/lib/decks/names';
import { OWN_LIMITS } from '@/lib/decks/own-deck';
import type { Edit } from '../actions';
import { type Step, STEPS } from '../tasks';
import styles from './editor.module.css';

export const TITLE_FIELD = 'deck-title';

export function TitleField({ title, edit }: { readonly title: string; readonly edit: Edit }): ReactNode {
  const t = useTranslations('decks.editor');
  return (
    <input
      id={TITLE_FIELD}
      className="form-control min-w-0 flex-1 text-lg font-black placeholder:font-semibold"
      aria-label={t('title')}
      placeholder={t('titleExample')}
      autoComplete="off"
      maxLength={OWN_LIMITS.title}
      value={title}
      onChange={({ target }) => edit((draft) => ({ ...draft, title: withoutControls(target.value) }))}
    />
  );
}

interface TabsProps {
  readonly current: Step;
  readonly isDone: (step: Step) => boolean;
  readonly onChoose: (step: Step) => void;
}

export function StepTabs({ current, isDone, onChoose }: TabsProps): ReactNode {
  const t = useTranslations('decks.steps');
  return (
    <nav aria-label={t('label')} className="scroll-mt-1.5">
      <ol className={styles.steps}>
        {STEPS.map((step, index) => (
          <li key={step}>
            <button type="button" aria-current={step === current ? 'step' : undefined} onClick={() => onChoose(step)}>
              <span className={styles.number} data-done={isDone(step)} aria-hidden="true">
                {isDone(step) ? <Icon name="check" /> : index + 1}
              </span>
              {t(step)}
              {isDone(step) && <span className="sr-only">{t('done')}</span>}
            </button>
          </li>
        ))}
      </ol>
    </nav>
  );
}
