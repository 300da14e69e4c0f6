import type { Seat } from '@/lib/games/game';
import type { Special } from '@/lib/games/rummy/constants';
import type { Lay } from '@/lib/games/rummy/types';

/** The dialog that is open over the table. */
export type Overlay =
  | { readonly type: 'shop' | 'rules' | 'talk' | 'menu' }
  | { readonly type: 'special'; readonly special: Special }
  | { readonly type: 'picture'; readonly seat: Seat }
  | { readonly type: 'joker'; readonly ways: readonly Lay[]; readonly suggested: Lay | null };

export type Show = (overlay: Overlay | null) => void;
