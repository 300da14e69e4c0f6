import { memory } from '@/lib/games/memory';
import type { Memory } from '@/lib/games/memory/types';
import { loadCardSet } from '@/lib/memory/load';
import { boardCodec, type Codec } from '@/lib/store/codec';
import type { ShelfEntry } from '../shelf-entry';

export const memoryEntry: ShelfEntry<Memory> = {
  game: memory,
  codec: boardCodec as Codec<Memory>,
  async resolveKit({ pairs }) {
    const set = await loadCardSet();
    const board = 'boards' in set && set.boards.find((plan) => plan.pairs === pairs);
    return board ? { kit: { cards: board.cards } } : null;
  },
};
