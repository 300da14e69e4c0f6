import type { ReactNode } from 'react';
import type { Card, CardId } from '@/lib/games/rummy/cards';
import { useCardNames } from './card-text';
import styles from './cards.module.css';
import { PlayingCard } from './playing-card';

interface Props {
  readonly cards: readonly Card[];
  /** Cards to point out, such as those that are new. */
  readonly marked?: readonly CardId[];
  /** Lets a long row, such as a whole hand, go on over several lines. */
  readonly wraps?: boolean;
}

/** A row of overlapping cards, read out as one picture. */
export function Meld({ cards, marked = [], wraps = false }: Props): ReactNode {
  const { namesOf } = useCardNames();
  return (
    <span role="img" aria-label={namesOf(cards)} className={styles.meld} data-wraps={wraps}>
      {cards.map((card) => (
        <span key={card.id} data-card={card.id} data-marked={marked.includes(card.id)}>
          <PlayingCard card={card} />
        </span>
      ))}
    </span>
  );
}
