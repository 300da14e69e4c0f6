import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Seat } from '@/lib/games/game';
import type { SeatView } from '@/lib/games/table';
import { CardBack } from '../cards/playing-card';
import { SpecialCard } from '../cards/special-card';
import { Coin, TableIcon } from '../icons';
import { Avatar } from '../felt/avatar';
import type { Scene } from '../scene';
import styles from './seats.module.css';

const MOST_BACKS = 8;
/** A hand this small is about to go out. */
const NEARLY_OUT = 2;

function presenceOf(sitter: SeatView | null): 'bot' | 'held' | 'absent' | 'connected' {
  if (sitter?.bot) return 'bot';
  if (sitter?.isHeld) return 'held';
  return sitter?.absentSince === null ? 'connected' : 'absent';
}

export function SeatTile({ scene, seat }: { readonly scene: Scene; readonly seat: Seat }): ReactNode {
  const t = useTranslations('rummy.seats');
  const { view, names, handle, show } = scene;
  const { cardCount, points, specials } = view.players[seat];
  const sitter = handle.table.seats[seat];
  const presence = presenceOf(sitter);
  const isOnTurn = view.turn.seat === seat && !view.places;

  return (
    <li className={styles.seat} data-seat={seat} aria-current={isOnTurn}>
      <span className={styles.avatar}>
        <Avatar sitter={sitter} />
      </span>
      <span className={styles.name}>
        <span role="img" aria-label={t(presence)} title={t(presence)} data-presence={presence}>
          {presence !== 'connected' && <TableIcon name={presence === 'absent' ? 'away' : 'bot'} />}
        </span>
        <bdi title={names[seat]}>{names[seat]}</bdi>
      </span>
      <span className={styles.holdings}>
        <span className={styles.goods}>
          <span role="img" aria-label={t('cards', { count: cardCount })} data-nearly-out={cardCount <= NEARLY_OUT}>
            <span className={styles.backs}>
              {Array.from({ length: Math.min(cardCount, MOST_BACKS) }, (_, index) => (
                <CardBack key={index} />
              ))}
            </span>
            {cardCount}
          </span>
          <span role="img" aria-label={t('points', { count: points })}>
            <Coin />
            {points}
          </span>
          {view.pictures.some((picture) => picture.seat === seat) && (
            <button
              type="button"
              aria-label={t('see', { name: names[seat] })}
              onClick={() => show({ type: 'picture', seat })}
            >
              <TableIcon name="eye" />
            </button>
          )}
        </span>
        <span className={styles.specials}>
          {specials.map((special) => (
            <SpecialCard key={special} special={special} />
          ))}
        </span>
      </span>
    </li>
  );
}
