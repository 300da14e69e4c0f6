import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { allow } from '@/lib/accounts/rate-limit';
import { type DeckKey, withDeck } from '@/lib/store/decks';
import { insertPicture, pictureIdsOf, prunePictures } from '@/lib/store/pictures';
import { checkDraft } from './check-draft';
import { type Answer, type Draft, OWN_LIMITS } from './draft';
import { cleanPicture } from './picture';

/** 128 bits: knowing one is the only right needed to see a picture or to play a deck. */
function newToken(): string {
  return randomBytes(16).toString('base64url');
}

/** Stores the draft on top of `version`; or, given null, on top of whatever another tab has saved. */
export function saveDraft(key: DeckKey, version: number | null, draft: Draft): Promise<Answer<{ version: number }>> {
  return withDeck(key, async ({ deck, update, tx }) => {
    // A save that is sent again, because its answer was lost, is done already.
    if (isDeepStrictEqual(deck.draft, draft)) return { version: deck.version };
    if (version !== null && deck.version !== version) return { refusal: 'outdated' };
    const stored = await pictureIdsOf(tx, deck.id);
    if (!draft.cards.every(({ picture }) => stored.includes(picture))) return { refusal: 'picture-gone' };
    // Players go on seeing the last title while the field is empty.
    await update({ draft, title: draft.title.trim() || undefined, version: deck.version + 1 });
    await prunePictures(tx, deck);
    return { version: deck.version + 1 };
  });
}

export async function addPicture(key: DeckKey, sent: Uint8Array): Promise<Answer<{ picture: string }>> {
  if (sent.length > OWN_LIMITS.uploadBytes) return { refusal: 'too-large' };
  if (!(await allow('uploads-by-user', key.userId))) return { refusal: 'too-many-uploads' };
  const bytes = await cleanPicture(sent);
  if (!bytes) return { refusal: 'not-a-picture' };
  return withDeck(key, async ({ deck, tx }) => {
    if ((await pictureIdsOf(tx, deck.id)).length >= OWN_LIMITS.picturesKept) return { refusal: 'too-many-pictures' };
    const picture = newToken();
    await insertPicture(tx, { id: picture, deckId: deck.id, bytes });
    return { picture };
  });
}

/** Makes the saved draft what the link plays. Tables keep the cards that they were dealt. */
export function publishDeck(key: DeckKey, version: number): Promise<Answer<{ link: string }>> {
  return withDeck(key, async ({ deck, update, tx }) => {
    if (deck.version !== version) return { refusal: 'outdated' };
    const published = checkDraft(deck.draft).deck;
    if (!published) return { refusal: 'not-ready' };
    const link = deck.link ?? newToken();
    await update({ published, link });
    await prunePictures(tx, deck);
    return { link };
  });
}

export function replaceLink(key: DeckKey): Promise<Answer<{ link: string }>> {
  return withDeck(key, async ({ deck, update }) => {
    if (!deck.link) return { refusal: 'not-ready' };
    const link = newToken();
    await update({ link });
    return { link };
  });
}
