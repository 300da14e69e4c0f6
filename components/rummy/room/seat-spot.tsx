import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from '@/components/site/icon';
import type { BotLevel, Seat } from '@/lib/games/game';
import type { Command, TableView } from '@/lib/games/table';
import { Avatar } from '../felt/avatar';
import felt from '../felt/felt.module.css';
import styles from './waiting-room.module.css';

interface Props {
  readonly table: Pick<TableView, 'seats' | 'mine' | 'host'>;
  readonly seat: Seat;
  readonly name: string;
  /** The level of the bot that the host would add. */
  readonly level: BotLevel;
  readonly onCommand: (command: Command) => void;
}

export function SeatSpot({ table, seat, name, level, onCommand }: Props): ReactNode {
  const t = useTranslations('rooms');
  const levelName = useTranslations('table.levels');
  const sitter = table.seats[seat];
  const isMine = table.mine.includes(seat);
  const canArrange = table.mine.includes(table.host) && !isMine;
  const badges = [
    isMine && t('room.you'),
    seat === table.host && t('room.host'),
    sitter?.bot && levelName(sitter.bot),
    sitter?.absentSince && !isMine && t('room.away'),
  ].filter((badge) => typeof badge === 'string');

  return (
    <li className={`${styles.seat} ${isMine ? styles.mine : ''}`}>
      <span key={sitter ? name : null} className={`flex text-xl md:text-2xl ${sitter ? styles.arrival : ''}`}>
        <Avatar sitter={sitter} />
      </span>
      {sitter && <strong className="leading-tight">{name}</strong>}
      {!sitter && <span className={canArrange ? 'sr-only' : felt.soft}>{t('emptySeat')}</span>}
      {badges.length > 0 && (
        <span className="flex flex-wrap justify-center gap-1">
          {badges.map((badge) => (
            <span key={badge} className={felt.chip}>
              {badge}
            </span>
          ))}
        </span>
      )}
      {/* One button for both, so that keyboard focus stays on the seat as it fills and empties. */}
      {canArrange && (
        <button
          type="button"
          className={sitter ? styles.free : `${felt.quiet} text-sm`}
          aria-label={sitter ? t('room.freeSeat', { name }) : t('room.addBotAt', { number: seat + 1 })}
          onClick={() => onCommand(sitter ? { type: 'free-seat', seat } : { type: 'add-bot', seat, level })}
        >
          {sitter ? <Icon name="close" /> : t('room.addBot')}
        </button>
      )}
    </li>
  );
}
