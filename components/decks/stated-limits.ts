import { DECK_LIMITS } from '@/lib/decks/limits';
import { OWN_LIMITS } from '@/lib/decks/own/draft';

const MEGABYTE = 1024 * 1024;

/** The limits, as the messages quote them. */
export const STATED_LIMITS = {
  decks: OWN_LIMITS.decks,
  cards: DECK_LIMITS.cards,
  traits: DECK_LIMITS.traits,
  photoMb: OWN_LIMITS.photoBytes / MEGABYTE,
  zipMb: OWN_LIMITS.zipBytes / MEGABYTE,
  textKb: DECK_LIMITS.fileBytes / 1024,
};
