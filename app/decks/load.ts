import { notFound, redirect } from 'next/navigation';
import { z } from 'zod';
import { currentUser } from '@/lib/accounts/request';
import { ownDeck } from '@/lib/decks/service';
import type { WhoDeck } from '@/lib/decks/who-is-who/draft';
import { WHO_FORMAT } from '@/lib/decks/who-is-who/format';

/** The caller's deck. Someone else's is as missing as one that never was. */
export async function loadOwnDeck(deckId: string): Promise<WhoDeck> {
  if (!z.uuid().safeParse(deckId).success) notFound();
  const user = await currentUser();
  if (!user) redirect(`/sign-in?next=/decks/${deckId}`);
  return (await ownDeck(WHO_FORMAT, { userId: user.id, deckId })) ?? notFound();
}
