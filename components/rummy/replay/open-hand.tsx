import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Meld } from '../cards/meld';
import { SpecialCard } from '../cards/special-card';
import felt from '../felt/felt.module.css';
import { type CardId, toCards } from '@/lib/games/rummy/cards';
import { sortHand } from '@/lib/games/rummy/hand';
import type { Player } from '@/lib/games/rummy/types';
import styles from './replay.module.css';

interface Props {
  readonly name: string;
  readonly player: Player;
  /** The cards that this move brought in. */
  readonly gained: readonly CardId[];
  readonly isOnTurn: boolean;
  /** Null until the game is over. */
  readonly place: number | null;
}

export function OpenHand({ name, player, gained, isOnTurn, place }: Props): ReactNode {
  const t = useTranslations('rooms');
  const cards = toCards(sortHand(player.hand, 'suit'));
  return (
    <li className={styles.hand} data-is-lit={isOnTurn || place === 1}>
      <div className={styles.owner}>
        <h2>{name}</h2>
        <span className={felt.soft}>{t('replay.points', { count: player.points })}</span>
        {player.specials.map((special) => (
          <SpecialCard key={special} special={special} />
        ))}
        {isOnTurn && <strong>{t('replay.onTurn')}</strong>}
        {place !== null && <strong>{t('profile.place', { place: String(place) })}</strong>}
      </div>
      {cards.length > 0 ? <Meld cards={cards} marked={gained} wraps /> : <span>{t('replay.noCards')}</span>}
    </li>
  );
}
