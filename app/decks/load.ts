import { notFound, redirect } from 'next/navigation';
import { z } from 'zod';
import { currentUser } from '@/lib/accounts/request';
import type { OwnDeck } from '@/lib/decks/own/draft';
import { ownDeck } from '@/lib/store/decks';

/** The caller's deck. Someone else's is as missing as one that never was. */
export async function loadOwnDeck(deckId: string): Promise<OwnDeck> {
  if (!z.uuid().safeParse(deckId).success) notFound();
  const user = await currentUser();
  if (!user) redirect(`/sign-in?next=/decks/${deckId}`);
  return (await ownDeck({ userId: user.id, deckId })) ?? notFound();
}
