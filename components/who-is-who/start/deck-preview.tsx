import type { CSSProperties, ReactNode } from 'react';
import type { Card } from '@/lib/games/who-is-who/deck';
import { FaceCard } from '../board/face-card';
import styles from './start.module.css';

const SHOWN = 12;

/** A taste of the deck: one row on a phone, a small board on a wide screen. */
export function DeckPreview({ cards }: { readonly cards: readonly Card[] }): ReactNode {
  const count = Math.min(SHOWN, cards.length);
  const shown = Array.from({ length: count }, (_, place) => cards[Math.floor((place * cards.length) / count)]);
  // Neighbours in a deck's file tend to look alike, so the two ends take turns.
  const mixed = shown.map((_card, place) => shown[place % 2 === 0 ? place / 2 : count - (place + 1) / 2]);
  return (
    <div className={styles.preview}>
      {mixed.map((card, place) => (
        <span key={place} className={styles.sample} style={{ '--place': place } as CSSProperties}>
          <FaceCard card={card} />
        </span>
      ))}
    </div>
  );
}
