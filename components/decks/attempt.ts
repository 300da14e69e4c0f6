import { unstable_isUnrecognizedActionError as isFromOlderBuild } from 'next/navigation';
import type { Answer, DeckRefusal } from '@/lib/decks/own/draft';

export type Trouble = DeckRefusal | 'offline' | 'new-build';

/** Waits for an action, and turns a failure to reach it into one more refusal. */
export function attempt<Value>(sent: Promise<Answer<Value>>): Promise<Value | { readonly refusal: Trouble }> {
  return sent.catch((error: unknown) => ({ refusal: isFromOlderBuild(error) ? 'new-build' : 'offline' }));
}
