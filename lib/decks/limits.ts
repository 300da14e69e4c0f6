export const DECK_LIMITS = {
  fewestCards: 2,
  cards: 64,
  traits: 16,
  values: 16,
  fileBytes: 64 * 1024,
  /** Blank lines and comments aside. */
  lines: 500,
  /** Characters in a trait, a value or a card's name. */
  word: 100,
  question: 200,
} as const;
