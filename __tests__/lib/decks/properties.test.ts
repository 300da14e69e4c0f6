import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { checkDraft } from '@/lib/decks/who-is-who/check-draft';
import { readDeck, writeDeck } from '@/lib/decks/who-is-who/deck-files';
import { addCard, EMPTY_DRAFT } from '@/lib/decks/who-is-who/draft';
import { archiveOf, draftSchema } from '@/lib/decks/who-is-who/format';
import { applyTexts, putText } from '@/lib/decks/who-is-who/texts';
import { nameFrom, traitFrom } from '@/lib/decks/who-is-who/typing';
import { isTextFile } from '@/lib/decks/who-is-who/words';
import { classic, read } from '../../support/decks';

const RUNS = { seed: 20_260_101, numRuns: 150 };

const SIGNS = [...' _,;&:=?¿#"“”.\'<|/\t\u200b\u0301'];
const WORDS = ['si', 'Sí', 'no', 'yes', 'a', 'B', 'ull', 'ñ', '猫', '🙂', '__proto__', 'constructor', '.jpg', '1'];
const typed = (...more) =>
  fc.string({ unit: fc.constantFrom(...WORDS, ...WORDS, ' ', ' ', ...more), minLength: 1, maxLength: 5 });
const anything = fc.oneof(typed(), typed(...SIGNS), fc.string({ unit: 'binary', maxLength: 6 }));

const row = (value) => fc.record({ value, question: fc.oneof(fc.constant(''), anything), origin: fc.constant(null) });
const rows = fc.oneof(
  fc.array(row(anything), { minLength: 2, maxLength: 5 }),
  fc.tuple(row(fc.constant('no')), row(fc.constant('sí'))),
);

/** Whatever the editor's forms let through, with a different combination of values on each card. */
const drafts = fc
  .tuple(
    fc.array(fc.tuple(anything, rows), { minLength: 1, maxLength: 6 }),
    fc.array(anything, { minLength: 2, maxLength: 10 }),
  )
  .map(([forms, names]) => {
    const traits = [];
    for (const [name, typedRows] of forms) {
      const made = traitFrom(name, typedRows, traits);
      if ('trait' in made) traits.push(made.trait);
    }
    const combinations = (count) => traits.slice(0, count).reduce((product, { values }) => product * values.length, 1);
    const cards = names.slice(0, combinations(traits.length)).map((name, index) => ({
      picture: String(index).padStart(22, 'p'),
      name: nameFrom(name),
      file: '',
      size: 0,
      values: traits.map(({ values }, trait) => Math.floor(index / combinations(trait)) % values.length),
    }));
    return { ...EMPTY_DRAFT, title: '4B', traits, cards };
  })
  .filter(({ traits }) => traits.length > 0);

test('writing a deck and reading it gives the deck back', () => {
  const property = fc.property(drafts, ({ traits, cards }) => {
    const deck = { traits, cards: cards.map(({ values }, n) => ({ name: `Ana ${n}`, image: `Ana ${n}.jpg`, values })) };
    const reading = readDeck({ texts: writeDeck(deck), pictures: deck.cards.map(({ image }) => image) });
    expect([reading.deck, reading.errors]).toEqual([deck, []]);
  });
  fc.assert(property, RUNS);
});

test('a draft can be saved, lacks at most its names, and once downloaded loads again unchanged', () => {
  const property = fc.property(drafts, (draft) => {
    expect(draftSchema.safeParse(draft).error).toBeUndefined();
    const { deck, unnamed, namesakes } = checkDraft(draft);
    expect(deck === null).toBe(unnamed.length + namesakes.length > 0);
    fc.pre(deck !== null);

    const zip = archiveOf(draft, new Map(draft.cards.map(({ picture }) => [picture, Buffer.from(picture)])));
    let loaded = { ...EMPTY_DRAFT, title: '4B' };
    for (const [name, bytes] of Object.entries(unzipSync(zip)).sort()) {
      const content = Buffer.from(bytes).toString();
      if (isTextFile(name)) loaded = putText(loaded, { name, content });
      else loaded = addCard(loaded, { picture: content, name: '', file: name, size: 0 });
    }
    expect(checkDraft(applyTexts(loaded)).deck).toEqual(deck);
  });
  fc.assert(property, RUNS);
});

test('arbitrary bytes give errors, never an exception', () => {
  const bytes = fc
    .tuple(fc.constantFrom([], [0xff, 0xfe], [0xfe, 0xff], [0xef, 0xbb, 0xbf]), fc.uint8Array({ size: 'medium' }))
    .map(([start, rest]) => Uint8Array.from([...start, ...rest]));
  const property = fc.property(bytes, (junk) => {
    expect(read(junk, junk).errors).not.toEqual([]);
    expect(read(classic.config, junk, classic.pictures).errors).not.toEqual([]);
    expect(read(junk, classic.cards, classic.pictures).errors).not.toEqual([]);
  });
  fc.assert(property, RUNS);
});

test('a damaged deck has errors on lines that exist, or else is whole and playable', () => {
  const slips = fc.array(fc.tuple(fc.nat(), fc.nat(8), typed(...SIGNS, '\n')), { maxLength: 3 });
  const damage = (text, made) =>
    made.reduce(
      (now, [at, cut, put]) => now.slice(0, at % now.length) + put + now.slice((at % now.length) + cut),
      text,
    );
  const property = fc.property(slips, slips, (inConfig, inCards) => {
    const texts = { 'config.txt': damage(classic.config, inConfig), 'imatges.txt': damage(classic.cards, inCards) };
    const { deck, errors } = read(texts['config.txt'], texts['imatges.txt'], classic.pictures);
    for (const { file, line } of errors) expect(texts[file].split('\n')[line - 1]).toBeDefined();
    if (errors.length > 0) return;
    const faces = deck.cards.map(({ values }) => deck.traits.map((trait, index) => trait.values[values[index]]));
    expect(faces.flat()).not.toContain(undefined);
    expect(new Set(faces.map(String)).size).toBe(faces.length);
  });
  fc.assert(property, RUNS);
});
