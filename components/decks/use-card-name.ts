import { useTranslations } from 'next-intl';
import type { Draft, DraftCard } from '@/lib/decks/own/draft';

/** A card's name, or its number while it has none. */
export function useCardName({ cards }: Draft): (card: DraftCard) => string {
  const t = useTranslations('decks.photos');
  return (card) => card.name.trim() || t('number', { number: cards.indexOf(card) + 1 });
}
