import { DECK_LIMITS } from '@/lib/decks/limits';
import type { DraftCheck } from '@/lib/decks/own/check-draft';
import type { Draft } from '@/lib/decks/own/draft';
import { untagged } from '@/lib/decks/own/edits';

export const STEPS = ['photos', 'traits', 'lookAlikes', 'publish'] as const;
export type Step = (typeof STEPS)[number];

/** Something that stands between the draft and publishing it, and where it is put right. */
export interface Task {
  readonly kind: 'texts' | 'fewCards' | 'unnamed' | 'namesakes' | 'noTraits' | 'untagged' | 'lookAlikes' | 'untitled';
  readonly step: Step;
  readonly count: number;
  readonly trait?: number;
}

export function tasksOf(draft: Draft, check: DraftCheck): Task[] {
  const all: Task[] = [
    { kind: 'texts', step: 'photos', count: draft.texts.length },
    { kind: 'fewCards', step: 'photos', count: DECK_LIMITS.fewestCards - draft.cards.length },
    { kind: 'unnamed', step: 'photos', count: check.unnamed.length },
    { kind: 'namesakes', step: 'photos', count: check.namesakes.length },
    { kind: 'noTraits', step: 'traits', count: Number(draft.traits.length === 0) },
    ...draft.traits.map((_, trait): Task => {
      return { kind: 'untagged', step: 'traits', count: untagged(draft, trait).length, trait };
    }),
    { kind: 'lookAlikes', step: 'lookAlikes', count: check.lookAlikes.flat().length },
    { kind: 'untitled', step: 'publish', count: Number(!draft.title.trim()) },
  ];
  return all.filter(({ count }) => count > 0);
}
