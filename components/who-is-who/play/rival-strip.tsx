import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Card } from '@/lib/games/who-is-who/deck';
import type { Board } from '@/lib/games/who-is-who/types';
import { AnswerTag } from '../board/answer-tag';
import { asOffered, questionText, type Wording } from '../wording';
import styles from './rival-strip.module.css';

interface Props {
  readonly name: string;
  readonly board: Board;
  readonly wording: Wording;
  /** The face that the rival has to find. A spectator is not told. */
  readonly ownFace: Card | null;
  readonly turn: 'yourTurn' | 'theirTurn' | 'away' | null;
}

/** How near the rival is to finding the player's face. */
export function RivalStrip({ name, board, wording, ownFace, turn }: Props): ReactNode {
  const t = useTranslations('who.duel');
  const last = board.answers.map((answer) => asOffered(wording, answer)).at(-1);
  return (
    <section className={styles.strip} aria-label={t('label')}>
      <div className={styles.rival}>
        <p className={styles.heading}>
          <strong>{name}</strong>
          {turn && <em data-turn={turn}>{t(turn)}</em>}
        </p>
        <div className={styles.progress}>
          <p>{t('left', { count: board.standing.length })}</p>
          <div className={styles.pegs} aria-hidden="true">
            {board.cards.map((card) => (
              <span key={card} data-standing={board.standing.includes(card)} />
            ))}
          </div>
        </div>
        <p>
          {last ? questionText(wording, last) : t('noQuestion')} {last && <AnswerTag isYes={last.isYes} />}
        </p>
      </div>
      {ownFace && (
        <figure className={styles.own}>
          <img src={ownFace.image} alt="" />
          <figcaption>{t('ownFace', { name: ownFace.name })}</figcaption>
        </figure>
      )}
    </section>
  );
}
