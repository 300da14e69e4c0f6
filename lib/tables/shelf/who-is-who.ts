import { findDeck } from '@/lib/decks/catalogue';
import { whoIsWho } from '@/lib/games/who-is-who';
import type { WhoTypes } from '@/lib/games/who-is-who/types';
import { boardCodec, type Codec } from '@/lib/store/codec';
import type { ShelfEntry } from '../shelf-entry';

export const whoIsWhoEntry: ShelfEntry<WhoTypes> = {
  game: whoIsWho,
  codec: boardCodec as Codec<WhoTypes>,
  async resolveKit({ deck }) {
    const found = await findDeck(deck);
    return found && 'deck' in found ? { kit: found.deck, ownDeckId: found.ownDeckId } : null;
  },
};
