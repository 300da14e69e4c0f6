import { useState } from 'react';
import type { Seat } from '@/lib/games/game';
import type { CardId } from '@/lib/games/rummy/cards';
import type { SeenEvent } from '@/lib/games/rummy/types';
import type { Happening } from '@/lib/games/table';

const LONGEST_STORY = 60;

export type Story = readonly Happening<SeenEvent>[];

/** A view carries only its last few happenings. This keeps those that the page has seen, oldest first. */
export function useStory(recent: Story): Story {
  const [story, setStory] = useState(recent);
  const news = recent.filter(({ version }) => version > (story.at(-1)?.version ?? -1));
  if (news.length > 0) setStory([...story, ...news].slice(-LONGEST_STORY));
  return story;
}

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
