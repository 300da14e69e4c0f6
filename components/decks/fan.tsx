import type { ReactNode } from 'react';
import { type DraftCard, pictureAddress } from '@/lib/decks/own/draft';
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
