import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Link } from '@/components/site/link';
import type { Card } from '@/lib/games/who-is-who/deck';
import { DeckPreview } from './deck-preview';
import styles from './start.module.css';

interface Props {
  readonly cards: readonly Card[];
  readonly children: ReactNode;
}

/** What the game is, around an invitation: for the friend, this is the first screen. */
export function Waiting({ cards, children }: Props): ReactNode {
  const t = useTranslations('who');
  return (
    <div className={styles.start}>
      <header>
        <h1>{t('title')}</h1>
        <p>{t('description')}</p>
      </header>
      <div className={styles.shown}>
        <DeckPreview cards={cards} />
      </div>
      {children}
      <p className={styles.links}>
        <Link href="/instructions#who-is-who">{t('start.rules')}</Link>
      </p>
    </div>
  );
}
