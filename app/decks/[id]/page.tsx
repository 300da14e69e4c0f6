import type { ReactNode } from 'react';
import { Editor } from '@/components/decks/editor/editor';
import { addPicture, latestDraft, publishDeck, readDraft, readText, replaceLink, saveDraft } from '../actions';
import { loadOwnDeck } from '../load';

export default async function DeckPage({ params }: { readonly params: Promise<{ id: string }> }): Promise<ReactNode> {
  const deck = await loadOwnDeck((await params).id);
  return (
    <main id="main" className="mx-auto max-w-7xl px-3 pt-2 sm:px-6">
      <Editor
        key={deck.id}
        initial={deck}
        actions={{ saveDraft, addPicture, latestDraft, publishDeck, readDraft, readText, replaceLink }}
      />
    </main>
  );
}
