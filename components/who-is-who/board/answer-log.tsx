import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Answered } from '@/lib/games/who-is-who/types';
import { questionText, type Wording } from '../wording';
import { AnswerTag } from './answer-tag';
import styles from './answers.module.css';

interface Props {
  readonly wording: Wording;
  readonly answers: readonly Answered[];
  /** Until there are answers, their place explains the EASY button. */
  readonly offersEasy: boolean;
}

export function AnswerLog({ wording, answers, offersEasy }: Props): ReactNode {
  const t = useTranslations('who');
  const ref = useRef<HTMLElement>(null);

  useEffect(() => {
    if (ref.current) ref.current.scrollTop = ref.current.scrollHeight;
  }, [answers.length]);

  return (
    <section ref={ref} className={styles.log} aria-label={t('log.label')} tabIndex={answers.length > 0 ? 0 : undefined}>
      {answers.length === 0 ? (
        <p>{t(offersEasy ? 'ask.easyHint' : 'log.empty')}</p>
      ) : (
        <ol>
          {answers.map((answer, index) => (
            <li key={index}>
              {questionText(wording, answer)} <AnswerTag isYes={answer.isYes} />
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
