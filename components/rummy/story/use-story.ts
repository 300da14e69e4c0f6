import { useState } from 'react';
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
