import type { CSSProperties, ReactNode } from 'react';
import { PlayingCard } from './playing-card';
import { parseCards } from '@/lib/games/rummy/notation';
import styles from './card-fan.module.css';

const FAN = parseCards('10H JH QH JK');

/** Decoration, sized by `--card-width`. */
export function CardFan(): ReactNode {
  return (
    <div aria-hidden className={styles.fan}>
      {FAN.map((card, index) => (
        <span key={card.id} style={{ '--step': index - (FAN.length - 1) / 2 } as CSSProperties}>
          <PlayingCard card={card} />
        </span>
      ))}
    </div>
  );
}
