import { useTranslations } from 'next-intl';
import { type ReactNode, type SubmitEvent, useId, useState } from 'react';
import { Dialog } from '@/components/site/dialog';
import { playSound } from '@/components/site/sound';
import { useIsHydrated } from '@/components/table/use-is-hydrated';
import type { Question } from '@/lib/games/who-is-who/types';
import type { Wording } from '../wording';
import styles from './question-form.module.css';

interface Props {
  readonly wording: Wording;
  readonly canAsk: boolean;
  readonly needsWarning: boolean;
  readonly onAsk: (question: Question) => void;
  /** The buttons that stand beside the ask button. */
  readonly children: ReactNode;
}

export function QuestionForm({ wording, canAsk, needsWarning, onAsk, children }: Props): ReactNode {
  const t = useTranslations('who');
  const id = useId();
  const isHydrated = useIsHydrated();
  const [chosen, setChosen] = useState<readonly Question[]>([]);
  const [error, setError] = useState<'none' | 'tooMany' | null>(null);
  const [isWarning, setIsWarning] = useState(false);

  function choose(trait: number, value: string): void {
    const others = chosen.filter((question) => question.trait !== trait);
    setChosen(value === '' ? others : [...others, { trait, value: Number(value) }]);
    setError(null);
  }

  function ask(): void {
    onAsk(chosen[0]);
    setChosen([]);
    setIsWarning(false);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!canAsk) return;
    if (chosen.length !== 1) {
      setError(chosen.length === 0 ? 'none' : 'tooMany');
      setChosen([]);
      playSound('error');
    } else if (needsWarning) setIsWarning(true);
    else ask();
  }

  return (
    <form className={styles.form} aria-label={t('ask.label')} onSubmit={submit}>
      {error && (
        <p role="alert" className={`alert alert-danger ${styles.error}`}>
          {t(`ask.${error}`)}
        </p>
      )}
      <div className={styles.boxes}>
        {wording.map(({ label, values }, trait) => {
          const value = chosen.find((question) => question.trait === trait)?.value ?? '';
          return (
            <div key={trait} className={styles.box} data-chosen={value !== ''}>
              <label htmlFor={`${id}-${trait}`}>{label}</label>
              <select
                id={`${id}-${trait}`}
                value={value}
                disabled={!isHydrated}
                onChange={(event) => choose(trait, event.target.value)}
              >
                <option value="" />
                {values.map(
                  ({ question, isOffered }, index) =>
                    isOffered && (
                      <option key={index} value={index}>
                        {question}
                      </option>
                    ),
                )}
              </select>
            </div>
          );
        })}
      </div>
      <div className={styles.buttons}>
        <button type="submit" className="btn btn-primary" disabled={!isHydrated} aria-disabled={!canAsk}>
          {t('ask.button')}
        </button>
        {children}
      </div>
      <Dialog title={t('warning.title')} isOpen={isWarning} onClose={() => setIsWarning(false)}>
        <p>{t('warning.text')}</p>
        <div className="flex flex-wrap justify-end gap-3">
          <button type="button" className="btn btn-outline-secondary" onClick={() => setIsWarning(false)}>
            {t('cancel')}
          </button>
          <button type="button" className="btn btn-primary" onClick={ask}>
            {t('warning.confirm')}
          </button>
        </div>
      </Dialog>
    </form>
  );
}
