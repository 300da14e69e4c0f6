import { useTranslations } from 'next-intl';
import { useSeatNames } from '@/components/table/use-seat-names';
import type { LobbyTable } from '@/lib/games/table';

/** The seats' names in a list of tables, where a person with no name is an account that was deleted. */
export function useListedNames(table: Pick<LobbyTable, 'seats'>): string[] {
  const t = useTranslations('rooms');
  return useSeatNames(table).map((name, seat) => {
    const sitter = table.seats[seat];
    return sitter && !sitter.bot && !sitter.name ? t('formerPlayer') : name;
  });
}
