import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { createPortal } from 'react-dom';
import { type CardId, toCards } from '@/lib/games/rummy/cards';
import { Meld } from '../cards/meld';
import { followDrag } from './follow-drag';
import styles from './hand.module.css';

type Cards = readonly CardId[];

interface Props {
  readonly picked: Cards;
  /** Told of the cards when they are lifted, and of none when they are let go. */
  readonly onCarry: (cards: Cards) => void;
  readonly onSquare: (cards: Cards, square: number) => void;
  readonly onCard: (cards: Cards, onto: CardId) => void;
}

/** Lets the hand's cards be dragged, and draws them on the way. A picked card takes the other picked cards along. */
export function CardDrag({ picked, onCarry, onSquare, onCard }: Props): ReactNode {
  const [carried, setCarried] = useState<{ cards: Cards; left: number; top: number } | null>(null);
  const cardsWith = useEffectEvent((id: CardId) => (picked.includes(id) ? picked : [id]));

  const carry = useEffectEvent((cards: Cards, { clientX, clientY }: PointerEvent) => {
    setCarried({ cards, left: clientX, top: clientY });
    onCarry(cards);
  });

  const drop = useEffectEvent((cards: Cards, target: HTMLElement | null) => {
    setCarried(null);
    onCarry([]);
    const { square, held } = target?.dataset ?? {};
    if (square) onSquare(cards, Number(square));
    if (held) onCard(cards, Number(held));
  });

  useEffect(() => {
    let stop: (() => void) | undefined;
    function press(event: PointerEvent): void {
      const card = event.target instanceof Element && event.target.closest<HTMLElement>('[data-held]');
      if (!card || event.button !== 0 || !event.isPrimary) return;
      const cards = cardsWith(Number(card.dataset.held));
      stop?.();
      stop = followDrag(event, { onMove: (move) => carry(cards, move), onEnd: (target) => drop(cards, target) });
    }
    addEventListener('pointerdown', press);
    return () => {
      removeEventListener('pointerdown', press);
      stop?.();
    };
  }, []);

  const { cards = [], ...place } = carried ?? {};
  // Outside the table, whose container queries would make some browsers measure a fixed box from its corner.
  return createPortal(
    <div className={styles.dragged} style={place} data-dragged aria-hidden="true">
      {carried && <Meld cards={toCards(cards)} />}
    </div>,
    document.body,
  );
}
