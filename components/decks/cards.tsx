import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { pictureAddress } from '@/lib/decks/own-deck';
import type { Draft, DraftCard } from '@/lib/decks/who-is-who/draft';
import styles from './cards.module.css';

const SHOWN = 5;
const EXAMPLES = ['Aina', 'Hamza', 'Lola', 'Omar', 'Zoe'].map((name) => `/decks/festa/${name}.svg`);

/** A few faces as decoration: a deck's first, or some of the site's own. */
export function Fan({ cards }: { readonly cards?: readonly DraftCard[] }): ReactNode {
  const images = cards?.slice(0, SHOWN).map(({ picture }) => pictureAddress(picture)) ?? EXAMPLES;
  return (
    <div className={styles.fan}>
      {images.map((image) => (
        <img key={image} src={image} alt="" loading="lazy" />
      ))}
    </div>
  );
}

/** A card's name, or its number while it has none. */
export function useCardName({ cards }: Draft): (card: DraftCard) => string {
  const t = useTranslations('decks.photos');
  return (card) => card.name.trim() || t('number', { number: cards.indexOf(card) + 1 });
}
