import { useTranslations } from 'next-intl';
import type { CSSProperties, ReactNode } from 'react';
import { moveFocusByArrows } from '@/components/table/arrow-keys';
import type { Deck } from '@/lib/games/who-is-who/deck';
import type { Board, CardId } from '@/lib/games/who-is-who/types';
import { faceText, type Wording } from '../wording';
import { FaceCard } from './face-card';
import { gridShapes } from './grid-shape';
import styles from './tray.module.css';

interface Props {
  readonly deck: Deck;
  readonly wording: Wording;
  readonly board: Board;
  readonly mood: 'calm' | 'naming' | 'dancing';
  /** Null when the cards are only to be looked at. */
  readonly onPick: ((card: CardId) => void) | null;
  readonly children?: ReactNode;
}

/** The board of faces. A card that is turned down stays a button, so that the focus has somewhere to remain. */
export function Tray({ deck, wording, board, mood, onPick, children }: Props): ReactNode {
  const t = useTranslations('who.board');
  return (
    <section className={styles.tray} aria-label={t('label')} data-mood={mood} data-easy={board.isEasy}>
      <div className={styles.well}>
        <ul className={styles.cards} style={gridShapes(board.cards.length)} onKeyDown={moveFocusByArrows}>
          {board.cards.map((id, place) => {
            const card = deck.cards[id];
            const isDown = !board.standing.includes(id);
            const label = isDown
              ? t('down', { name: card.name })
              : t('card', { name: card.name, traits: faceText(wording, card.values) });
            return (
              <li key={id} style={{ '--place': place / board.cards.length } as CSSProperties}>
                <button
                  type="button"
                  title={label}
                  aria-label={label}
                  aria-disabled={isDown || !onPick}
                  tabIndex={isDown && board.standing.length > 0 ? -1 : 0}
                  onClick={isDown ? undefined : () => onPick?.(id)}
                >
                  <FaceCard card={card} isDown={isDown} />
                </button>
              </li>
            );
          })}
        </ul>
      </div>
      {children}
    </section>
  );
}
