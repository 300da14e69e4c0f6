import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Card } from '@/lib/games/memory/cards';
import type { View } from '@/lib/games/memory/types';
import { Picture } from '../pictures';
import styles from './fact.module.css';

export function factOf(card: Card<string>, view: View): string {
  return card.facts[view.factNumber % card.facts.length];
}

/** The latest pair's fact. Until there is one, it says how to play. */
export function Fact({ view, cards }: { readonly view: View; readonly cards: readonly Card<string>[] }): ReactNode {
  const t = useTranslations('memory.fact');
  const pair = view.pairs.at(-1);
  const card = pair && cards[pair.first.face.card];
  return (
    <section key={card?.id} className={styles.fact} aria-label={t('title')}>
      <Picture image={(card ?? cards[0]).image} className={styles.picture} />
      <p>
        <strong>{card?.name ?? t('welcome')}</strong>{' '}
        {card ? factOf(card, view) : t(view.withClues ? 'startClues' : 'start')}
      </p>
    </section>
  );
}
