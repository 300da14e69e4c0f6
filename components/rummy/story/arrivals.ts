import type { Seat } from '@/lib/games/game';
import type { CardId } from '@/lib/games/rummy/cards';
import type { Story } from '../scene';

/** The cards that a seat has taken from the stock since it last ended a turn, or by ending it. */
export function arrivals(story: Story, seat: Seat): CardId[] {
  const start = story.findLastIndex(({ events }) =>
    events.some((event) => event.type === 'ended-turn' && event.seat === seat),
  );
  return story
    .slice(Math.max(0, start))
    .flatMap(({ events }) => events)
    .flatMap((event) => {
      if (event.type === 'drew') return event.card ?? [];
      return event.type === 'used' && event.special === 'dog' ? (event.cards ?? []) : [];
    });
}
