import type { CSSProperties, ReactNode } from 'react';
import type { SeatView } from '@/lib/games/table';
import styles from './avatar.module.css';

const COLOURS = ['#c0392b', '#1f66b3', '#8640ad', '#b3510c', '#b02a6f', '#0d7285'];

/** Who sits somewhere, as a chip with an initial or a robot. It is decoration: the name is always written beside it. */
export function Avatar({ sitter }: { readonly sitter: Pick<SeatView, 'name' | 'bot'> | null }): ReactNode {
  if (!sitter) return <span aria-hidden className={`${styles.avatar} ${styles.empty}`} />;
  if (sitter.bot) {
    return (
      <span aria-hidden className={styles.avatar}>
        <svg viewBox="0 0 20 20" fill="currentColor" fillRule="evenodd">
          <path d="M9 1h2v4h3a4 4 0 0 1 4 4v4a4 4 0 0 1-4 4H6a4 4 0 0 1-4-4V9a4 4 0 0 1 4-4h3zM5.5 8v3h3V8zm6 0v3h3V8zM7 13v1.5h6V13z" />
        </svg>
      </span>
    );
  }
  const letters = [...sitter.name];
  const sum = letters.reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return (
    <span aria-hidden className={styles.avatar} style={{ '--chip': COLOURS[sum % COLOURS.length] } as CSSProperties}>
      {letters[0]?.toUpperCase() ?? '?'}
    </span>
  );
}
