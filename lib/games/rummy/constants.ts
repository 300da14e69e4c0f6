export const SEAT_COUNT = 4;
export const SQUARE_COUNT = 36;
/** The fewest cards in a meld, and exactly the cards of an opening. */
export const MELD_SIZE = 3;
/** From ace to ace. */
export const LONGEST_RUN = 14;
export const POINTS_PER_CARD = 10;
/** Turns in a row with an empty stock and nothing laid that block the game. */
export const IDLE_TURNS_LIMIT = 4;

export const INITIAL_CARDS = [10, 11, 12, 13, 14] as const;
export const DEFAULT_OPTIONS = { initialCards: 12, hints: true } as const;

export const SPECIALS = ['magician', 'dog', 'broom', 'eyes', 'padlock'] as const;
export type Special = (typeof SPECIALS)[number];

/** Cards that the Dog's victim takes. */
export const DOG_CARDS = 3;
/** The most cards that a Broom sweeps. */
export const BROOM_CARDS = 2;

/** The shop of a new table. Each table stores its own copy, so tuning this changes no game that exists. */
export const SHOP: Readonly<Record<Special, { readonly price: number; readonly copies: number }>> = {
  magician: { price: 60, copies: 16 },
  dog: { price: 40, copies: 8 },
  broom: { price: 40, copies: 8 },
  eyes: { price: 20, copies: 8 },
  padlock: { price: 20, copies: 8 },
};
