'use client';

import { useTranslations } from 'next-intl';
import { type ComponentProps, type ReactNode, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { CardId } from '@/lib/games/rummy/cards';
import type { Board as Squares, Square } from '@/lib/games/rummy/types';
import { useCardNames } from '../cards/card-text';
import { Meld } from '../cards/meld';
import { SpecialArt } from '../cards/special-card';
import { useRovingFocus } from '../use-roving-focus';
import styles from './board.module.css';

interface BoardSquareProps {
  readonly number: number;
  readonly square: Square | null;
  readonly names: readonly string[];
  readonly marked: readonly CardId[];
  readonly isLit: boolean;
  /** An empty square that a narrow board leaves out. */
  readonly isSpare: boolean;
  /** Makes the square a button. */
  readonly button?: ComponentProps<'button'>;
}

function BoardSquare({ number, square, names, marked, isLit, isSpare, button }: BoardSquareProps): ReactNode {
  const t = useTranslations('rummy.board');
  const { namesOf } = useCardNames();
  const look = { className: styles.square, 'data-square': number, 'data-empty': !square, 'data-spare': isSpare };
  const lock = square && square.lockedBy !== null && t('locked', { name: names[square.lockedBy] });
  const content = square && (
    <>
      <Meld cards={square.cards} marked={marked} wraps />
      {lock && (
        <span role="img" aria-label={lock} title={lock} className={styles.lock}>
          <SpecialArt name="padlock" />
        </span>
      )}
    </>
  );
  if (!button) return <div {...look}>{content}</div>;

  const label = [
    square ? t('meld', { number: number + 1, cards: namesOf(square.cards) }) : t('empty', { number: number + 1 }),
    lock,
    square?.cards.some((card) => marked.includes(card.id)) && t('fresh'),
    isLit && t('fits'),
  ];
  return (
    <button type="button" {...look} {...button} data-lit={isLit} aria-label={label.filter(Boolean).join('. ')}>
      {content}
    </button>
  );
}

/** A narrow board keeps only enough empty squares to show this many in all, and always one. */
const FEWEST_SHOWN = 9;
/** With more cards laid than this, they shrink to stay in sight. */
const ROOMY_CARDS = 40;

interface Props {
  readonly squares: Squares;
  /** One for each seat, to say who locked a square. */
  readonly names: readonly string[];
  /** Cards to point out. */
  readonly marked?: readonly CardId[];
  readonly lit?: readonly number[];
  readonly selected?: number | null;
  /** Small cards from the first meld on, where the board shares a phone with much else. */
  readonly isCompact?: boolean;
  /** Without it, the board is only to look at. */
  readonly onSelect?: (square: number) => void;
}

function reveal(board: HTMLElement | null, selector: string): void {
  if (!board || board.scrollHeight <= board.clientHeight) return;
  board.querySelector(selector)?.scrollIntoView({ block: 'nearest' });
}

/** It takes its parent's width, and scrolls if its parent limits its height. */
export function Board({
  squares,
  names,
  marked = [],
  lit = [],
  selected = null,
  isCompact,
  onSelect,
}: Props): ReactNode {
  const t = useTranslations('rummy.board');
  const element = useRef<HTMLElement>(null);
  const numbers = squares.map((_, number) => number);
  const melds = numbers.filter((number) => squares[number]);
  const laidCount = squares.flatMap((square) => square?.cards ?? []).length;
  const empty = numbers.filter((number) => !squares[number]);
  const spare = empty.slice(Math.max(1, FEWEST_SHOWN - melds.length)).filter((number) => number !== selected);
  const focus = useRovingFocus((lit.length > 0 ? lit : numbers).filter((number) => !spare.includes(number)));

  const inView = selected ?? lit[0];
  useLayoutEffect(() => reveal(element.current, `[data-square="${inView}"]`), [inView]);
  // The board follows the others' lays, unless the player is looking for a place for their own cards.
  const newest = marked.at(-1);
  const follow = useEffectEvent(() => {
    if (inView === undefined) reveal(element.current, `[data-square]:has([data-card="${newest}"])`);
  });
  useLayoutEffect(() => follow(), [newest]);

  return (
    <section
      ref={element}
      aria-label={t('title')}
      className={styles.board}
      data-board
      tabIndex={onSelect ? undefined : 0}
      onKeyDown={focus.onKeyDown}
    >
      <div className={styles.rows} data-crowded={laidCount > ROOMY_CARDS} data-compact={isCompact}>
        {numbers.map((number) => (
          <BoardSquare
            key={number}
            number={number}
            square={squares[number]}
            names={names}
            marked={marked}
            isLit={lit.includes(number)}
            isSpare={spare.includes(number)}
            button={
              onSelect && {
                'aria-pressed': number === selected,
                tabIndex: number === focus.stop ? 0 : -1,
                onFocus: () => focus.onFocus(number),
                onClick: () => onSelect(number),
              }
            }
          />
        ))}
      </div>
    </section>
  );
}
