import { unstable_isUnrecognizedActionError as isFromOlderBuild } from 'next/navigation';
import type { Answer, DeckRefusal } from '@/lib/decks/own-deck';
import type { Draft } from '@/lib/decks/who-is-who/draft';

type Action<Request, Value> = (request: Request & { deckId: string }) => Promise<Answer<Value>>;

export interface DeckActions {
  readonly saveDraft: Action<{ version: number | null; draft: Draft }, { version: number }>;
  readonly addPicture: Action<{ bytes: Uint8Array }, { picture: string }>;
  readonly readText: Action<{ bytes: Uint8Array }, { text: string }>;
  readonly readDraft: Action<{ bytes: Uint8Array }, { draft: Draft }>;
  readonly latestDraft: Action<object, { draft: Draft; version: number }>;
  readonly publishDeck: Action<{ version: number }, { link: string }>;
  readonly replaceLink: Action<object, { link: string }>;
}

export type Edit = (change: (draft: Draft) => Draft) => void;

export type Trouble = DeckRefusal | 'offline' | 'new-build';

/** Waits for an action, and turns a failure to reach it into one more refusal. */
export function attempt<Value>(sent: Promise<Answer<Value>>): Promise<Value | { readonly refusal: Trouble }> {
  return sent.catch((error: unknown) => ({ refusal: isFromOlderBuild(error) ? 'new-build' : 'offline' }));
}
