import { useTranslations } from 'next-intl';
import type { SeatView } from '@/lib/games/table';

interface Seated {
  readonly seats: readonly (Pick<SeatView, 'name' | 'bot'> | null)[];
}

/** Bots' names read the same in all three languages. */
const BOT_NAMES = ['Oliva', 'Canela', 'Menta', 'Cacao'];

/** What to call each seat: its person's name, or a default for a bot, a blank name or an empty seat. */
export function useSeatNames({ seats }: Seated): string[] {
  const t = useTranslations('table');
  return seats.map((seat, index) => {
    if (!seat) return t('emptySeat');
    if (seat.bot) return seats.length > 2 ? t('bot', { name: BOT_NAMES[index % BOT_NAMES.length] }) : t('computer');
    return seat.name || t('player', { number: index + 1 });
  });
}
