'use server';

import { refresh } from 'next/cache';
import { redirect } from 'next/navigation';
import { z } from 'zod';
import { orWhenDiskFull } from '@/db/disk-full';
import { currentUser } from '@/lib/accounts/request';
import type { Answer } from '@/lib/decks/own-deck';
import * as service from '@/lib/decks/service';
import { draftSchema, WHO_FORMAT } from '@/lib/decks/who-is-who/format';

const aboutDeck = z.object({ deckId: z.uuid() });
const aboutVersion = aboutDeck.extend({ version: z.int().min(0) });
const aboutFile = aboutDeck.extend({ bytes: z.instanceof(Uint8Array) });

/** Finds out who is calling and parses what they sent, before anything is done to a deck. */
function asOwner<Request extends { deckId: string }, Value>(
  schema: z.ZodType<Request>,
  sent: unknown,
  act: (key: service.DeckKey, request: Request) => Promise<Answer<Value>>,
): Promise<Answer<Value>> {
  const answer = currentUser().then<Answer<Value>>((user) => {
    if (!user) return { refusal: 'signed-out' };
    const request = schema.safeParse(sent).data;
    return request ? act({ userId: user.id, deckId: request.deckId }, request) : { refusal: 'invalid' };
  });
  return orWhenDiskFull(answer, { refusal: 'disk-full' });
}

/** At the limit it goes back to the list, which says so. A full disk leads to the error page, which names it. */
export async function createDeck(): Promise<void> {
  const user = await currentUser();
  if (!user) redirect('/sign-in?next=/decks');
  const created = await service.createDeck(WHO_FORMAT, user.id);
  refresh();
  redirect('refusal' in created ? '/decks' : `/decks/${created.deckId}`);
}

export async function saveDraft(sent: unknown): Promise<Answer<{ version: number }>> {
  const schema = aboutDeck.extend({ version: aboutVersion.shape.version.nullable(), draft: draftSchema });
  return asOwner(schema, sent, (key, { version, draft }) => service.saveDraft(WHO_FORMAT, key, version, draft));
}

export async function addPicture(sent: unknown): Promise<Answer<{ picture: string }>> {
  return asOwner(aboutFile, sent, (key, { bytes }) => service.addPicture(key, bytes));
}

export async function readText(sent: unknown): Promise<Answer<{ text: string }>> {
  return asOwner(aboutFile, sent, (key, { bytes }) => service.readText(key, bytes));
}

export async function publishDeck(sent: unknown): Promise<Answer<{ link: string }>> {
  return asOwner(aboutVersion, sent, (key, { version }) => service.publishDeck(WHO_FORMAT, key, version));
}

export async function replaceLink(sent: unknown): Promise<Answer<{ link: string }>> {
  return asOwner(aboutDeck, sent, service.replaceLink);
}

export async function deleteDeck(sent: unknown): Promise<Answer<{ deckId: string }>> {
  return asOwner(aboutDeck, sent, async (key) => {
    await service.deleteDeck(key);
    refresh();
    return { deckId: key.deckId };
  });
}
