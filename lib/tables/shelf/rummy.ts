import { rummy } from '@/lib/games/rummy';
import { SHOP } from '@/lib/games/rummy/constants';
import type { RummyTypes } from '@/lib/games/rummy/types';
import { rummyCodec } from '@/lib/store/rummy-codec';
import type { ShelfEntry } from '../shelf-entry';

export const rummyEntry: ShelfEntry<RummyTypes> = {
  game: rummy,
  codec: rummyCodec,
  resolveKit: async () => ({ kit: { shop: SHOP } }),
};
