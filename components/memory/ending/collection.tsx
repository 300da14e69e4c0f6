import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Seat } from '@/lib/games/game';
import type { Card } from '@/lib/games/memory/cards';
import { Picture } from '../picture';
import { SeatMark } from '../seat-mark';
import styles from './ending.module.css';

interface Props {
  readonly seat: Seat;
  readonly name: string;
  /** In their order from the Sun. */
  readonly cards: readonly Card<string>[];
  readonly onOpen: (id: string) => void;
}

/** One player's score, and the bodies that made it. */
export function Collection({ seat, name, cards, onOpen }: Props): ReactNode {
  const t = useTranslations('memory.ending');
  return (
    <div className={styles.collection} data-seat={seat}>
      <h3>
        <SeatMark seat={seat} />
        {t('score', { name, count: cards.length })}
      </h3>
      {cards.length > 0 && (
        <ol className={styles.orbit} aria-label={t('collection', { name })}>
          {cards.map((card) => (
            <li key={card.id}>
              <button type="button" className={styles.body} aria-haspopup="dialog" onClick={() => onOpen(card.id)}>
                <Picture image={card.image} />
                {card.name}
              </button>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
