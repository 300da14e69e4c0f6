import type { Answer, Draft } from '@/lib/decks/own/draft';

type Action<Request, Value> = (request: Request & { deckId: string }) => Promise<Answer<Value>>;

export interface DeckActions {
  readonly saveDraft: Action<{ version: number | null; draft: Draft }, { version: number }>;
  readonly addPicture: Action<{ bytes: Uint8Array }, { picture: string }>;
  readonly publishDeck: Action<{ version: number }, { link: string }>;
  readonly replaceLink: Action<object, { link: string }>;
}

export type Edit = (change: (draft: Draft) => Draft) => void;
