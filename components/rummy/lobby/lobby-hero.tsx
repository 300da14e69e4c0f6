import { useTranslations } from 'next-intl';
import type { CSSProperties, ReactNode } from 'react';
import { PlayingCard } from '@/components/rummy/cards/playing-card';
import felt from '@/components/rummy/room/felt.module.css';
import { parseCards } from '@/lib/games/rummy/notation';
import type { CreateAction } from '@/lib/games/table';
import styles from './lobby.module.css';
import { WaysToPlay } from './ways-to-play';

const FAN = parseCards('10H JH QH JK');

export function LobbyHero({ createTable }: { readonly createTable: CreateAction }): ReactNode {
  const t = useTranslations('rooms');
  return (
    <section className={`${felt.felt} ${styles.hero}`}>
      <div>
        <h1 className="m-0 text-4xl font-black sm:text-6xl">{t('title')}</h1>
        <p className={`${felt.soft} m-0 mt-1 text-sm sm:text-lg`}>{t('lobby.tagline')}</p>
      </div>
      <div className={styles.fan}>
        {FAN.map((card, index) => (
          <span key={card.id} style={{ '--step': index - (FAN.length - 1) / 2 } as CSSProperties}>
            <PlayingCard card={card} />
          </span>
        ))}
      </div>
      <WaysToPlay createTable={createTable} />
    </section>
  );
}
