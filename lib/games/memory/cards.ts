/** What `memory.json` holds, once it has been checked. */

export const LANGUAGES = ['es', 'ca', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];
export type Translations = Readonly<Record<Language, string>>;

export interface Card<Text = Translations> {
  readonly id: string;
  /** A file beside `memory.json`. */
  readonly image: string;
  readonly name: Text;
  readonly facts: readonly Text[];
  readonly clues: readonly Text[];
}

export interface BoardPlan {
  readonly pairs: number;
  /** At least `pairs` cards, in the file's order. When there are more, each game draws among them. */
  readonly cards: readonly Card[];
}

export interface CardSet {
  readonly defaultPairs: number;
  readonly boards: readonly BoardPlan[];
}

export type FaultCode =
  | 'unreadable'
  | 'too-big'
  | 'not-json'
  | 'missing'
  | 'wrong-kind'
  | 'unknown-field'
  | 'too-long'
  | 'too-few'
  | 'too-many'
  | 'repeated'
  | 'bad-picture'
  | 'bad-size'
  | 'unknown-card'
  | 'unknown-board'
  | 'too-few-cards';

/** Something wrong with `memory.json`. */
export interface Fault {
  readonly code: FaultCode;
  /** Where it is, such as `cards › mars › name › ca`. Empty for the file as a whole. */
  readonly entry: string;
  /** The limit that was passed, the value at fault, or the line of a syntax error. */
  readonly detail: string;
}

export function inLanguage(card: Card, language: Language): Card<string> {
  return {
    id: card.id,
    image: card.image,
    name: card.name[language],
    facts: card.facts.map((fact) => fact[language]),
    clues: card.clues.map((clue) => clue[language]),
  };
}
