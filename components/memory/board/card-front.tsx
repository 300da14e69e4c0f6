import type { ReactNode } from 'react';
import type { Card } from '@/lib/games/memory/cards';
import { Picture } from '../picture';
import styles from './card.module.css';

interface Props {
  readonly card: Card<string>;
  /** Which clue is printed; null for the picture. */
  readonly clue: number | null;
}

export function CardFront({ card, clue }: Props): ReactNode {
  if (clue !== null) return <span className={`${styles.front} ${styles.clue}`}>{card.clues[clue]}</span>;
  return (
    <span className={styles.front}>
      <Picture image={card.image} className={styles.picture} />
      {card.name}
    </span>
  );
}
