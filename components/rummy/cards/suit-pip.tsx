import type { ReactNode } from 'react';
import type { Suit } from '@/lib/games/rummy/cards';

/** Each is 20 units wide and drawn around its centre. */
const SHAPES: Record<Suit, string> = {
  spades:
    'M0-10C-3-5-9.5-2.5-9.5 2.5c0 4.5 5.5 6 8.3 2.3Q-1.5 8.5-4 10h8Q1.5 8.5 1.2 4.8C4 8.5 9.5 7 9.5 2.5 9.5-2.5 3-5 0-10z',
  hearts: 'M0 10C-3 5-10 1.5-10-4c0-6 8-7.5 10-1.5C2-11.5 10-10 10-4 10 1.5 3 5 0 10z',
  diamonds: 'M0-10.5Q3.5-4.5 8.5 0 3.5 4.5 0 10.5-3.5 4.5-8.5 0-3.5-4.5 0-10.5z',
  clubs: 'M-2.3-1.5a4.6 4.6 0 1 1 4.6 0l.2.5A4.6 4.6 0 1 1 1 3.5Q1.2 8.5 4 10h-8Q-1.2 8.5-1 3.5A4.6 4.6 0 1 1-2.5-1z',
};

interface Props {
  readonly suit: Suit;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly fill?: string;
}

export function SuitPip({ suit, x, y, size, fill = 'currentColor' }: Props): ReactNode {
  return <path d={SHAPES[suit]} transform={`translate(${x} ${y}) scale(${size / 20})`} fill={fill} />;
}
