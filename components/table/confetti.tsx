import type { CSSProperties, ReactNode } from 'react';
import styles from './table.module.css';

const PIECES = 60;
const COLOURS = ['#ffc83d', '#ff6b57', '#3ecf8e', '#4db5ff', '#c084fc'];

/** Multiples of an irrational number scatter evenly, and come out the same on the server and in the browser. */
const scatter = (piece: number, step: number): number => Math.round(((piece * step) % 1) * 100);

function styleOf(piece: number): CSSProperties {
  return {
    left: `${scatter(piece, 0.618)}%`,
    background: COLOURS[piece % COLOURS.length],
    animationDelay: `${scatter(piece, 0.414) * 12}ms`,
    animationDuration: `${2200 + scatter(piece, 0.732) * 16}ms`,
    rotate: `${scatter(piece, 0.236) / 4 - 12}deg`,
  };
}

/** Falls once over the whole page. */
export function Confetti(): ReactNode {
  return (
    <div className={styles.confetti} aria-hidden="true">
      {Array.from({ length: PIECES }, (_, piece) => (
        <span key={piece} style={styleOf(piece)} />
      ))}
    </div>
  );
}
