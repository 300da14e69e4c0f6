import { useTranslations } from 'next-intl';
import { BROOM_CARDS, DOG_CARDS, type Special } from '@/lib/games/rummy/constants';

/** What a special card does, in a sentence. */
export function useSpecialEffect(): (special: Special) => string {
  const t = useTranslations('rummy.special');
  return (special) => t(`${special}.effect`, { count: special === 'dog' ? DOG_CARDS : BROOM_CARDS });
}
