import { useTranslations } from 'next-intl';
import type { SeatView } from '@/lib/games/table';

/** What to call whoever sits at a table in a list, where a bot is known by its level. */
export function useSitterName(): (sitter: Pick<SeatView, 'name' | 'bot'> | null) => string {
  const t = useTranslations('rooms');
  return (sitter) => {
    if (!sitter) return t('emptySeat');
    return sitter.bot ? t('bot', { level: sitter.bot }) : sitter.name || t('formerPlayer');
  };
}
