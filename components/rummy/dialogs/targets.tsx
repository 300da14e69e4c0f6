import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { type CardId, without } from '@/lib/games/rummy/cards';
import { sortHand } from '@/lib/games/rummy/hand';
import { check } from '@/lib/games/rummy/predictor';
import type { Use } from '@/lib/games/rummy/types';
import { Meld } from '../cards/meld';
import { Avatar } from '../felt/avatar';
import type { Scene } from '../scene';
import styles from './dialogs.module.css';

interface Props {
  readonly scene: Scene;
  readonly onUse: (use: Use) => void;
}

/** It replaces the button that had the focus, so it takes the focus itself. */
function Question({ text, children }: { readonly text: string; readonly children: ReactNode }): ReactNode {
  const id = useId();
  const group = useRef<HTMLDivElement>(null);
  useEffect(() => group.current?.querySelector<HTMLElement>('button, input')?.focus(), []);
  return (
    <div ref={group} role="group" aria-labelledby={id}>
      <h3 id={id} className={styles.question}>
        {text}
      </h3>
      {children}
    </div>
  );
}

export function SeatTargets({ scene, special, onUse }: Props & { readonly special: 'dog' | 'eyes' }): ReactNode {
  const t = useTranslations('rummy');
  const { view, names, handle } = scene;
  return (
    <Question text={t('use.onWhom')}>
      {view.players.map(({ cardCount }, target) => {
        const use: Use = { type: 'use', special, target };
        if (check(view, use)) return null;
        return (
          <button
            key={target}
            type="button"
            className={`btn btn-outline-secondary ${styles.opponent}`}
            onClick={() => onUse(use)}
          >
            <Avatar sitter={handle.table.seats[target]} />
            <bdi>{names[target]}</bdi> <span>{t('seats.cards', { count: cardCount })}</span>
          </button>
        );
      })}
    </Question>
  );
}

export function MeldTargets({ scene: { view }, onUse }: Props): ReactNode {
  const t = useTranslations('rummy.use');
  return (
    <Question text={t('whichMeld')}>
      <div className={styles.baize}>
        {view.squares.map((meld, square) => {
          const use: Use = { type: 'use', special: 'padlock', square };
          if (!meld || check(view, use)) return null;
          return (
            <button key={square} type="button" className={styles.option} onClick={() => onUse(use)}>
              <Meld cards={meld.cards} wraps />
            </button>
          );
        })}
      </div>
    </Question>
  );
}

export function CardTargets({ scene: { view }, onUse }: Props): ReactNode {
  const t = useTranslations('rummy');
  const [cards, setCards] = useState<readonly CardId[]>([]);
  const use: Use = { type: 'use', special: 'broom', cards };
  const refusal = check(view, use);
  const toggle = (id: CardId): void => setCards(cards.includes(id) ? without(cards, [id]) : [...cards, id]);
  return (
    <Question text={t('use.whichCards')}>
      <div className={styles.baize}>
        {sortHand(view.hand, 'suit').map((id) => (
          <label key={id} className={styles.option}>
            <input type="checkbox" checked={cards.includes(id)} onChange={() => toggle(id)} />
            <Meld cards={[{ id }]} />
          </label>
        ))}
      </div>
      <div className={styles.buttons}>
        <p role="status">{refusal && cards.length > 0 && t(`refusals.${refusal}`)}</p>
        <button type="button" className="btn btn-primary" disabled={refusal !== null} onClick={() => onUse(use)}>
          {t('use.sweep', { count: cards.length })}
        </button>
      </div>
    </Question>
  );
}
