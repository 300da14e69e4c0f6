import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { GET as getPicture } from '@/app/api/pictures/[id]/route';
import { GET as getDownload } from '@/app/decks/[id]/download/route';
import * as actions from '@/app/decks/actions';
import { LIMITS } from '@/lib/accounts/rate-limit';
import { currentUser } from '@/lib/accounts/request';
import { OWN_LIMITS } from '@/lib/decks/own-deck';
import { cleanPicture, findPicture, LONGEST_QUEUE } from '@/lib/decks/pictures';
import {
  addPicture,
  createDeck,
  decksOf,
  deleteDeck,
  ownDeck,
  publishDeck,
  publishedDeck,
  replaceLink,
  saveDraft,
} from '@/lib/decks/service';
import { findDeck } from '@/lib/decks/who-is-who/catalogue';
import { EMPTY_DRAFT, nameCard, removeCard, tagCards } from '@/lib/decks/who-is-who/draft';
import { draftSchema, WHO_FORMAT } from '@/lib/decks/who-is-who/format';
import { readWithKit } from '@/lib/tables/read';
import { CLASSIC, describePicture, phonePhoto, UPRIGHT_AND_CLEAN } from '../../support/decks';
import { createTable, EMPTY, ME, newGuest, newUser, query } from '../../support/tables';

jest.mock('../../../lib/accounts/request', () => ({ currentUser: jest.fn() }));
jest.mock('next/cache', () => ({ refresh: jest.fn() }));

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
function served(address, headers = {}) {
  const request = new Request(new URL(address, 'http://site/api/pictures/'), { headers });
  return getPicture(request, { params: Promise.resolve({ id: new URL(request.url).pathname.split('/').pop() }) });
}
const signInAs = (id) => jest.mocked(currentUser).mockResolvedValue(id && { id });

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

  test('uploads are decoded one at a time, and past a short queue they are turned away', async () => {
    const photo = await phonePhoto(800, 600);
    const { toBuffer } = sharp.prototype;
    let [now, most] = [0, 0];
    const spy = jest.spyOn(sharp.prototype, 'toBuffer').mockImplementation(function (...args) {
      most = Math.max(most, ++now);
      return toBuffer.apply(this, args).finally(() => now--);
    });
    const sent = [photo.subarray(0, 2500), ...Array(LONGEST_QUEUE).fill(photo)];
    const answers = await Promise.all(sent.map(cleanPicture)).finally(() => spy.mockRestore());
    const refusals = answers.map(({ refusal }) => refusal);
    expect([most, refusals]).toEqual([1, ['not-a-picture', ...Array(LONGEST_QUEUE - 1).fill(undefined), 'busy']]);
    expect(await cleanPicture(photo)).not.toHaveProperty('refusal');
  });

  test('an account that is over its storage takes nothing more, and loses nothing', async () => {
    const { key, draft, pictures } = await soundDeck();
    const full = await createDeck(WHO_FORMAT, key.userId);
    const megabyte = "convert_to(repeat('x', 1048576), 'UTF8')";
    await query(`insert into pictures select 'old' || n, $1, ${megabyte} from generate_series(0, 100) n`, full.deckId);
    const long = {
      ...draft,
      texts: ['config.txt', 'imatges.txt'].map((name) => ({ name, content: 'x'.repeat(60_000) })),
    };
    expect(await addPicture(key, await phonePhoto(8, 6))).toEqual({ refusal: 'storage-full' });
    expect(await saveDraft(WHO_FORMAT, key, 1, long)).toEqual({ refusal: 'storage-full' });
    expect(await upload(await newDeck())).toBeDefined();

    expect(await saveDraft(WHO_FORMAT, key, 1, nameCard(draft, pictures[0], 'Ana María'))).toEqual({ version: 2 });
    expect(await namesAt((await publishDeck(WHO_FORMAT, key, 2)).link)).toEqual(['Ana María', 'Bea', 'Cai']);
    await deleteDeck({ ...key, ...full });
    expect(await upload(key)).toBeDefined();
    expect(await saveDraft(WHO_FORMAT, key, 2, long)).toEqual({ version: 3 });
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

  test('saving and publishing stop at the rate, for that person only, and the link can still be replaced', async () => {
    const { key, draft } = await soundDeck();
    const other = await newDeck();
    await query('update rate_limits set count = $1', LIMITS['saves-by-user'].count - 1);
    expect(await publishDeck(WHO_FORMAT, key, 1)).toHaveProperty('link');
    expect(await saveDraft(WHO_FORMAT, key, 1, { ...draft, title: 'Again' })).toEqual({ refusal: 'too-many-saves' });
    expect(await publishDeck(WHO_FORMAT, key, 1)).toEqual({ refusal: 'too-many-saves' });
    expect(await replaceLink(key)).toHaveProperty('link');
    expect(await saveDraft(WHO_FORMAT, other, 0, { ...EMPTY_DRAFT, title: '4C' })).toEqual({ version: 1 });
  });

  test('signs that reverse text are stripped, from what is sent and from what was stored before', async () => {
    const { key, draft } = await soundDeck();
    const reversed = {
      ...draft,
      title: '4\u202eB',
      traits: [{ ...HAIR, name: 'ha\u2067ir', values: ['\u202dfair', 'dark', 'red'] }],
      cards: draft.cards.map((card) => ({ ...card, name: `\u202e${card.name}`, file: '\u200f' })),
    };
    signInAs(key.userId);
    expect(await actions.saveDraft({ ...key, version: 1, draft: reversed })).toEqual({ version: 1 });

    await query(
      'update decks set draft = $1::text::jsonb, title = $2 where id = $3',
      JSON.stringify(reversed),
      reversed.title,
      key.deckId,
    );
    expect((await actions.latestDraft(key)).draft).toEqual(draft);
    expect((await findDeck((await publishDeck(WHO_FORMAT, key, 1)).link)).title).toBe('4B');
    const download = await getDownload(null, { params: Promise.resolve({ id: key.deckId }) });
    expect(download.headers.get('content-disposition')).toMatch(/''4B\.zip$/);
  });

  test('another game’s decks are owned, saved and published the same way, and never taken for Who is who’s', async () => {
    const pairs = {
      game: 'pairs',
      emptyDraft: { title: '', words: [] },
      picturesIn: () => [],
      publish: ({ words }) => (words.length > 1 ? words : null),
    };
    const { id: userId } = await newUser();
    const key = { userId, ...(await createDeck(pairs, userId)) };
    expect(await publishDeck(pairs, key, 0)).toEqual({ refusal: 'not-ready' });
    await saveDraft(pairs, key, 0, { title: 'Pets', words: ['dog', 'gos'] });
    const { link } = await publishDeck(pairs, key, 1);
    expect(await publishedDeck(pairs, link)).toMatchObject({ title: 'Pets', deck: ['dog', 'gos'] });
    expect([await findDeck(link), await decksOf(WHO_FORMAT, userId)]).toEqual([null, []]);
    expect(await saveDraft(WHO_FORMAT, key, 1, EMPTY_DRAFT)).toEqual({ refusal: 'gone' });
  });

  test('a draft that Postgres or the checker could not hold is refused by its schema', async () => {
    const { draft } = await soundDeck();
    const [card] = draft.cards;
    expect(draftSchema.safeParse(draft).success).toBe(true);
    for (const wrong of [
      { title: 'a\0b' },
      { title: '\ud83d' },
      { traits: [{ ...HAIR, name: '\u202e' }] },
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
      const acts = [
        actions.saveDraft,
        actions.addPicture,
        actions.publishDeck,
        actions.replaceLink,
        actions.latestDraft,
      ];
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
      nameCard(draft, pictures[0], '\u2800'),
      { ...draft, title: '' },
      { ...draft, title: '\u2800\u3164' },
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

  test('a replaced link leads nowhere, and neither do its invitations or the addresses of its pictures', async () => {
    const { key, pictures } = await soundDeck();
    let { link } = await publishDeck(WHO_FORMAT, key, 1);
    for (let round = 0; round < 2; round++) {
      const [old, guest] = [link, newGuest()];
      const invitation = await createTable(guest, { kind: 'who-is-who', options: { deck: old }, seats: [ME, EMPTY] });
      const [{ image }] = (await readWithKit(guest, invitation)).kit.cards;
      signInAs((await newUser()).id);
      await actions.replaceLink(key);
      await actions.deleteDeck(key);
      expect(await readWithKit(guest, invitation)).toHaveProperty('kit');
      const cached = { 'if-none-match': (await served(image)).headers.get('etag') };
      expect((await served(image, cached)).status).toBe(304);

      signInAs(key.userId);
      ({ link } = await actions.replaceLink(key));
      expect((await served(pictures[0])).status).toBe(200);
      signInAs(null);
      expect(await findDeck(old)).toBeNull();
      expect(await readWithKit(guest, invitation)).toEqual({ refusal: 'unknown-table' });
      expect((await served(image, cached)).status).toBe(404);
      expect((await served((await findDeck(link)).deck.cards[0].image)).status).toBe(200);
    }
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
