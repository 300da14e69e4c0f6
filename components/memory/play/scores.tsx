import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Seat } from '@/lib/games/game';
import { scoresOf } from '@/lib/games/memory/rules';
import type { View } from '@/lib/games/memory/types';
import { SeatMark } from '../seat-mark';
import styles from './scores.module.css';

interface Props {
  readonly view: View;
  readonly names: readonly string[];
  readonly onTurn: Seat | null;
  readonly best: number | null;
}

export function Scores({ view, names, onTurn, best }: Props): ReactNode {
  const t = useTranslations('memory');
  return (
    <ul className={styles.scores} aria-label={t('scores')}>
      {scoresOf(view).map((score, seat) => (
        <li key={seat} className={styles.score} data-seat={seat} aria-current={seat === onTurn}>
          <SeatMark seat={seat} className={styles.mark} />
          <bdi className={styles.name}>{names[seat]}</bdi>{' '}
          <span key={score} className={styles.points}>
            {score}
          </span>
        </li>
      ))}
      {view.seatCount === 1 && (
        <li className={styles.score}>
          <span className={styles.name}>
            {t('turns')} {best !== null && <small>{t('best', { count: best })}</small>}
          </span>{' '}
          <span className={styles.points}>{view.turn.count}</span>
        </li>
      )}
    </ul>
  );
}
