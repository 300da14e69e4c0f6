import { useTranslations } from 'next-intl';
import type { ComponentProps, ReactNode } from 'react';
import type { CardId } from '@/lib/games/rummy/cards';
import type { Square } from '@/lib/games/rummy/types';
import { Meld } from '../cards/meld';
import { SpecialArt } from '../cards/special-art';
import { useCardNames } from '../cards/use-card-names';
import styles from './board.module.css';

interface Props {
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

export function BoardSquare({ number, square, names, marked, isLit, isSpare, button }: Props): ReactNode {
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
