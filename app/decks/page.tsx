import type { ReactNode } from 'react';
import { DeckList } from '@/components/decks/list/deck-list';
import { currentUser } from '@/lib/accounts/request';
import { decksOf } from '@/lib/decks/service';
import { WHO_FORMAT } from '@/lib/decks/who-is-who/format';
import { createDeck, deleteDeck } from './actions';

export default async function DecksPage(): Promise<ReactNode> {
  const user = await currentUser();
  return (
    <main id="main" className="mx-auto grid max-w-5xl gap-6 px-3 py-6 sm:px-6">
      <DeckList decks={user && (await decksOf(WHO_FORMAT, user.id))} createDeck={createDeck} deleteDeck={deleteDeck} />
    </main>
  );
}
