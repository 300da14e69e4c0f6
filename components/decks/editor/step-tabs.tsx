import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from '@/components/site/icon';
import styles from './editor.module.css';
import { type Step, STEPS } from './tasks';

interface Props {
  readonly current: Step;
  readonly isDone: (step: Step) => boolean;
  readonly onChoose: (step: Step) => void;
}

export function StepTabs({ current, isDone, onChoose }: Props): ReactNode {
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
