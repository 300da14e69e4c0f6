import { useTranslations } from 'next-intl';
import type { Card } from '@/lib/games/rummy/cards';
import type { SeenEvent } from '@/lib/games/rummy/types';
import { cardsText } from '../cards/card-text';
import { useCardNames } from '../cards/use-card-names';

/** Tells an event as a sentence. Cards are `written` for the eye (7♥) or `spoken` for a screen reader. */
export function useEventText(
  names: readonly string[],
  manner: 'written' | 'spoken' = 'written',
): (event: SeenEvent) => string {
  const t = useTranslations('rummy.event');
  const { namesOf } = useCardNames();
  const tell = (cards: readonly Card[]): string => (manner === 'spoken' ? namesOf(cards) : cardsText(cards));

  return (event) => {
    const name = names[event.seat];
    switch (event.type) {
      case 'laid':
        return t('laid', { name, cards: tell(event.cards) });
      case 'drew':
        return event.card === null ? t('drew', { name }) : t('drewCard', { name, cards: tell([{ id: event.card }]) });
      case 'bought':
        return t('bought', { name, special: event.special });
      case 'used':
        return t(event.special, {
          name,
          target: 'target' in event ? names[event.target] : '',
          count: 'count' in event ? event.count : 0,
        });
      default:
        return t(event.type, { name });
    }
  };
}
