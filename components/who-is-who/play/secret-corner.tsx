import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Card } from '@/lib/games/who-is-who/deck';
import type { Board, View } from '@/lib/games/who-is-who/types';
import { FaceCard } from '../board/face-card';
import { questionText, type Wording } from '../wording';
import { AnswerTag } from './answer-tag';
import { nextStep } from './next-step';
import styles from './secret-corner.module.css';
import type { EggStep } from './use-knocks';

interface Props {
  readonly view: View;
  readonly board: Board;
  readonly wording: Wording;
  /** Null until the game is over. */
  readonly secret: Card | null;
  readonly isNaming: boolean;
  readonly eggStep: EggStep;
  readonly onKnock: () => void;
}

/** The secret card, what it last said, and the count of questions. */
export function SecretCorner({ view, board, wording, secret, isNaming, eggStep, onKnock }: Props): ReactNode {
  const t = useTranslations('who');
  const last = board.answers.at(-1);

  function speech(): ReactNode {
    if (secret) return <p className={styles.loud}>{t('prompt.reveal', { name: secret.name })}</p>;
    if (view.pending) return <p>{questionText(wording, view.pending)} …</p>;
    return (
      <>
        {last && (
          <p key={board.answers.length} className={styles.answer}>
            <span>{questionText(wording, last)}</span> <AnswerTag isYes={last.isYes} />
          </p>
        )}
        <p className={last && styles.aside}>{t(`prompt.${nextStep(view, isNaming)}`)}</p>
      </>
    );
  }

  return (
    <div className={styles.corner}>
      <button
        type="button"
        className={styles.secret}
        data-egg={eggStep}
        aria-label={secret ? t('secret.shown', { name: secret.name }) : t('secret.hidden')}
        onClick={onKnock}
      >
        <FaceCard card={secret} isSecret />
      </button>
      <div className={styles.bubble}>
        {!eggStep && speech()}
        <p aria-live="polite">{eggStep && t(`egg.${eggStep}`)}</p>
      </div>
      <dl className={styles.counter}>
        <dt>{t('counter')}</dt>
        <dd>{board.answers.length}</dd>
      </dl>
    </div>
  );
}
