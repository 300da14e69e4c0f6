/** Redraws the built-in decks' pictures from the traits in their `imatges.txt`: `npx tsx scripts/art/faces.ts`. */
import { readFileSync, writeFileSync } from 'node:fs';
import { BACKDROPS, CLOTHES, type Feature, type Look, portraitOf, SKINS, type Style } from './portrait';

/** Each card's hairstyle and skin tone, in the order of its file, spread so that neither follows any trait. */
const CASTS: Record<string, string> = {
  classic: 'long 0, curls 3, bob 2, quiff 1, bun 2, spikes 0, quiff 3, bob 1, bun 0, spikes 2, curls 3, long 1',
  festa: `bun 2, quiff 0, bob 3, curls 1, spikes 3, long 1, long 0, quiff 2, spikes 1, bob 3, curls 3, bun 0,
    quiff 1, bob 2, curls 3, long 0, spikes 0, curls 2, bob 1, bun 3, long 2, curls 0, quiff 3, spikes 1`,
};

const TRAITS: Record<Feature, string> = {
  glasses: 'ulleres',
  beard: 'barba',
  moustache: 'bigoti',
  hat: 'barret',
  earrings: 'arracades',
  smile: 'somriu',
};

for (const [deck, cast] of Object.entries(CASTS)) {
  const lines = readFileSync(`public/decks/${deck}/imatges.txt`, 'utf8').trim().split('\n');
  const looks = cast.split(/,\s+/).map((look) => look.split(' '));
  lines.forEach((line, card) => {
    const [file, traits] = line.split(' : ');
    const values: Record<string, string> = Object.fromEntries(traits.split(' , ').map((trait) => trait.split(' ')));
    const [style, skin] = looks[card];
    const portrait = portraitOf({
      hair: values.cabell as Look['hair'],
      style: style as Style,
      skin: SKINS[Number(skin)],
      clothes: CLOTHES[(card * 5) % CLOTHES.length],
      backdrop: BACKDROPS[(card + Math.floor(card / BACKDROPS.length)) % BACKDROPS.length],
      // Where smiling is no trait, everyone smiles.
      has: (feature) => (values[TRAITS[feature]] ?? (feature === 'smile' ? 'si' : 'no')) === 'si',
    });
    writeFileSync(`public/decks/${deck}/${file}`, portrait);
  });
}
