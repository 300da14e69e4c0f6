import type { CSSProperties, ReactNode } from 'react';
import type { Card } from '@/lib/games/memory/cards';
import { Picture } from '../pictures';
import styles from './card.module.css';

interface Props {
  readonly card: Card<string>;
  /** Which clue is printed; null for the picture. */
  readonly clue: number | null;
}

/** The style sheet sizes a text by the number of letters that have to fit. */
const fitting = (letters: number): CSSProperties => ({ '--letters': letters }) as CSSProperties;

/** A clue of over 32 letters shrinks to cover the same area. CSS has no `sqrt` before Chrome 120. */
const shrinking = (letters: number): CSSProperties =>
  ({ '--shrink': Math.min(1, Math.sqrt(32 / letters)).toFixed(3) }) as CSSProperties;

export function CardFront({ card, clue }: Props): ReactNode {
  if (clue !== null) {
    return (
      <span className={`${styles.front} ${styles.clue}`} style={shrinking(card.clues[clue].length)}>
        {card.clues[clue]}
      </span>
    );
  }
  const longestWord = Math.max(...card.name.split(' ').map((word) => word.length));
  return (
    <span className={styles.front} style={fitting(longestWord)}>
      <Picture image={card.image} className={styles.picture} />
      {card.name}
    </span>
  );
}
