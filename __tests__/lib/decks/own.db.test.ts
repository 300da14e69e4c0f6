import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { GET as getPicture } from '@/app/api/pictures/[id]/route';
import * as actions from '@/app/decks/actions';
import { LIMITS } from '@/lib/accounts/rate-limit';
import { currentUser } from '@/lib/accounts/request';
import { OWN_LIMITS } from '@/lib/decks/own-deck';
import { findPicture } from '@/lib/decks/pictures';
import {
  addPicture,
  createDeck,
  decksOf,
  deleteDeck,
  ownDeck,
  publishDeck,
  replaceLink,
  saveDraft,
} from '@/lib/decks/service';
import { findDeck } from '@/lib/decks/who-is-who/catalogue';
import { EMPTY_DRAFT, nameCard, removeCard, tagCards } from '@/lib/decks/who-is-who/draft';
import { draftSchema, WHO_FORMAT } from '@/lib/decks/who-is-who/format';
import { readWithKit } from '@/lib/tables/read';
import { CLASSIC, describePicture, phonePhoto, UPRIGHT_AND_CLEAN } from '../../support/decks';
import { createTable, ME, newGuest, newUser, query } from '../../support/tables';

jest.mock('../../../lib/accounts/request', () => ({ currentUser: jest.fn() }));

const HAIR = { name: 'hair', values: ['fair', 'dark', 'red'], questions: {} };

async function newDeck() {
  const { id: userId } = await newUser();
  return { userId, ...(await createDeck(WHO_FORMAT, userId)) };
}

async function upload(key) {
  return (await addPicture(key, await phonePhoto(8, 6))).picture;
}

/** A saved draft of Ana, Bea and Cai, at version 1. */
async function soundDeck() {
  const key = await newDeck();
  const pictures = [await upload(key), await upload(key), await upload(key)];
  const cards = ['Ana', 'Bea', 'Cai'].map((name, n) => ({
    picture: pictures[n],
    name,
    file: '',
    size: 0,
    values: [n],
  }));
  const draft = { ...EMPTY_DRAFT, title: '4B', traits: [HAIR], cards };
  await saveDraft(WHO_FORMAT, key, 0, draft);
  return { key, draft, pictures };
}

const dealFrom = (guest, link) => createTable(guest, { kind: 'who-is-who', options: { deck: link }, seats: [ME] });
const namesAt = async (link) => (await findDeck(link)).deck.cards.map(({ name }) => name);
const served = (id, headers = {}) =>
  getPicture(new Request('http://site/', { headers }), { params: Promise.resolve({ id }) });

describe('pictures', () => {
  test('a phone photo is stored small, upright and without its location', async () => {
    const photo = await phonePhoto(4000, 3000);
    expect((await describePicture(await phonePhoto(8, 6))).hasMetadata).toBe(true);
    const response = await served((await addPicture(await newDeck(), photo)).picture);
    expect(await describePicture(await response.bytes())).toEqual(UPRIGHT_AND_CLEAN);
    expect(response.headers.get('x-robots-tag')).toContain('noindex');
    expect(response.headers.get('cache-control')).toBe('private, no-cache');
  });

  test('SVG, text, a damaged photo and too many bytes or pixels are refused, and nothing is stored', async () => {
    const key = await newDeck();
    const vast = await sharp({ create: { width: 4100, height: 4100, channels: 3, background: 'white' } })
      .png()
      .toBuffer();
    const cut = (await phonePhoto(800, 600)).subarray(0, 2500);
    for (const bytes of [readFileSync(`${CLASSIC}/Anna.svg`), Buffer.from('hello'), Buffer.alloc(0), cut, vast]) {
      expect(await addPicture(key, bytes)).toEqual({ refusal: 'not-a-picture' });
    }
    expect(await addPicture(key, Buffer.alloc(OWN_LIMITS.uploadBytes + 1))).toEqual({ refusal: 'too-large' });
    expect(await query('select id from pictures where deck_id = $1', key.deckId)).toHaveLength(0);
  });

  test('uploads stop at the hourly limit, for that person only', async () => {
    const key = await newDeck();
    await upload(key);
    await query('update rate_limits set count = $1', LIMITS['uploads-by-user'].count - 1);
    expect(await upload(key)).toBeDefined();
    expect(await addPicture(key, await phonePhoto(8, 6))).toEqual({ refusal: 'too-many-uploads' });
    expect(await upload(await newDeck())).toBeDefined();
  });

  test('a removed photo is deleted, but not one that is still on its way into the draft', async () => {
    const { key, draft, pictures } = await soundDeck();
    const arriving = await upload(key);
    await saveDraft(WHO_FORMAT, key, 1, removeCard(draft, pictures[0]));
    expect(await findPicture(pictures[0], null)).toBeNull();
    expect(await findPicture(arriving, null)).not.toBeNull();
  });
});

describe('drafts', () => {
  test('a resent save is done already, and an older tab overwrites only when asked to', async () => {
    const { key, draft } = await soundDeck();
    const older = { ...draft, title: 'From the other tab' };
    expect(await saveDraft(WHO_FORMAT, key, 0, draft)).toEqual({ version: 1 });
    expect(await saveDraft(WHO_FORMAT, key, 0, older)).toEqual({ refusal: 'outdated' });
    expect((await ownDeck(WHO_FORMAT, key)).draft).toEqual(draft);
    expect(await saveDraft(WHO_FORMAT, key, null, older)).toEqual({ version: 2 });
  });

  test('a draft that Postgres or the checker could not hold is refused by its schema', async () => {
    const { draft } = await soundDeck();
    const [card] = draft.cards;
    expect(draftSchema.safeParse(draft).success).toBe(true);
    for (const wrong of [
      { title: 'a\0b' },
      { title: '\ud83d' },
      { traits: [{ ...HAIR, name: 'two\u2028lines' }] },
      { cards: [{ ...card, values: [3] }] },
      { cards: [{ ...card, values: [] }] },
      { cards: [card, card] },
      { texts: [{ name: 'config.txt', content: 'x'.repeat(65_537) }] },
    ]) {
      expect(draftSchema.safeParse({ ...draft, ...wrong }).success).toBe(false);
    }
  });

  test('nobody else can read, change, publish or delete a deck, or use its pictures', async () => {
    const { key, draft } = await soundDeck();
    const others = await newDeck();
    const asOther = { ...key, userId: others.userId };
    const photo = await phonePhoto(8, 6);
    for (const tried of [
      saveDraft(WHO_FORMAT, asOther, 1, EMPTY_DRAFT),
      addPicture(asOther, photo),
      publishDeck(WHO_FORMAT, asOther, 1),
      replaceLink(asOther),
    ]) {
      expect(await tried).toEqual({ refusal: 'gone' });
    }
    await deleteDeck(asOther);
    expect(await ownDeck(WHO_FORMAT, asOther)).toBeNull();
    expect(await saveDraft(WHO_FORMAT, others, 0, draft)).toEqual({ refusal: 'picture-gone' });
    expect(await decksOf(WHO_FORMAT, key.userId)).toMatchObject([{ draft, link: null }]);
  });

  test('each action parses its request, and takes the owner from the session and not from the request', async () => {
    const { key, draft } = await soundDeck();
    const request = { ...key, version: 1, draft: EMPTY_DRAFT, bytes: Uint8Array.from(await phonePhoto(8, 6)) };
    async function refusalsFor(user, sent) {
      jest.mocked(currentUser).mockResolvedValue(user);
      const acts = [actions.saveDraft, actions.addPicture, actions.publishDeck, actions.replaceLink];
      return [...new Set(await Promise.all(acts.map(async (act) => (await act(sent)).refusal)))];
    }
    expect(await refusalsFor(null, request)).toEqual(['signed-out']);
    expect(await actions.deleteDeck(request)).toEqual({ refusal: 'signed-out' });
    expect(await refusalsFor(await newUser(), request)).toEqual(['gone']);
    expect(await refusalsFor({ id: key.userId }, { ...request, deckId: 'first' })).toEqual(['invalid']);
    expect(await actions.deleteDeck(null)).toEqual({ refusal: 'invalid' });
    expect(await decksOf(WHO_FORMAT, key.userId)).toMatchObject([{ draft, link: null }]);
  });

  test('the limit on decks holds when many are made at once', async () => {
    const { id } = await newUser();
    await Promise.all(Array.from({ length: OWN_LIMITS.decks + 3 }, () => createDeck(WHO_FORMAT, id)));
    expect(await decksOf(WHO_FORMAT, id)).toHaveLength(OWN_LIMITS.decks);
  });
});

describe('publishing', () => {
  test('a draft with anything wrong is not published, and the link goes on playing the last sound one', async () => {
    const { key, draft, pictures } = await soundDeck();
    const { link } = await publishDeck(WHO_FORMAT, key, 1);
    for (const broken of [
      tagCards(draft, pictures, 0, 0),
      tagCards(draft, [pictures[0]], 0, null),
      nameCard(draft, pictures[0], ' '),
      nameCard(draft, pictures[0], 'BÉA'),
      { ...draft, title: '' },
    ]) {
      const { version } = await saveDraft(WHO_FORMAT, key, null, broken);
      expect(await publishDeck(WHO_FORMAT, key, version)).toEqual({ refusal: 'not-ready' });
    }
    expect(await namesAt(link)).toEqual(['Ana', 'Bea', 'Cai']);
    expect((await findDeck(link)).title).toBe('4B');
  });

  test('publishing changes keeps the link, and changes no game in progress', async () => {
    const { key, draft, pictures } = await soundDeck();
    const { link } = await publishDeck(WHO_FORMAT, key, 1);
    const guest = newGuest();
    const tableId = await dealFrom(guest, link);
    const { kit, table } = await readWithKit(guest, tableId);
    expect(kit.cards).toHaveLength(3);

    await saveDraft(WHO_FORMAT, key, 1, nameCard(removeCard(draft, pictures[0]), pictures[1], 'Berta'));
    expect(await publishDeck(WHO_FORMAT, key, 2)).toEqual({ link });
    expect(await namesAt(link)).toEqual(['Berta', 'Cai']);
    expect(await readWithKit(guest, tableId)).toMatchObject({ kit, table: { version: table.version } });
    expect((await served(pictures[0])).status).toBe(200);
  });

  test('a replaced link leads nowhere', async () => {
    const { key } = await soundDeck();
    const old = await publishDeck(WHO_FORMAT, key, 1);
    const { link } = await replaceLink(key);
    expect(await findDeck(old.link)).toBeNull();
    expect(await namesAt(link)).toHaveLength(3);
  });

  test('deleting a deck takes its link, its games and its pictures, even from a browser that has them cached', async () => {
    const { key, pictures } = await soundDeck();
    const { link } = await publishDeck(WHO_FORMAT, key, 1);
    const guest = newGuest();
    const tableId = await dealFrom(guest, link);
    const cached = { 'if-none-match': (await served(pictures[0])).headers.get('etag') };
    expect((await served(pictures[0], cached)).status).toBe(304);

    await deleteDeck(key);
    expect(await findDeck(link)).toBeNull();
    expect((await served(pictures[0], cached)).status).toBe(404);
    expect(await query('select id from pictures where deck_id = $1', key.deckId)).toHaveLength(0);
    expect(await readWithKit(guest, tableId)).toEqual({ refusal: 'unknown-table' });
  });
});
