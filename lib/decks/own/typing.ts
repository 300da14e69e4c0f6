import { DECK_LIMITS } from '../limits';
import { tidy } from '../lines';
import { parseWord, stemOf } from '../words';

const CAMERA_NAME =
  /^((img|dsc[nf]?|pxl|photo|foto|image|whatsapp|screenshot|captura)(?!\p{L}).*|(img|dsc[nf]?|p)?[\d -]+)$/iu;

export function withoutControls(typed: string): string {
  return typed.replace(/[\p{Cc}\p{Cs}\u2028\u2029]/gu, '');
}

/** A card's name becomes a file's name, so it leaves out what those can't hold. */
export function nameFrom(typed: string): string {
  return withoutControls(typed.slice(0, DECK_LIMITS.word))
    .replace(/[:/\\*?"“”<>|]/g, '')
    .replace(/^[\s#.=]+/, '');
}

/** Blank for a name that a camera made up, so that the editor asks for a real one. */
export function nameFromFile(file: string): string {
  const name = nameFrom(parseWord(tidy(stemOf(file))));
  return CAMERA_NAME.test(name) ? '' : name;
}

/** The signs that mean something in a deck file, which a trait or a value therefore can't hold. */
export const RESERVED_SIGNS = /[,;&:=?¿#"]/;

export function wordFrom(typed: string): string {
  return parseWord(tidy(withoutControls(typed)));
}

/** One question, ending in its mark; or '' if nothing was asked. */
export function questionFrom(typed: string): string {
  const question = wordFrom(typed.replace(/[?#]/g, ' ')).replace(/^[ ,;&:]+/, '');
  return question && `${question}?`;
}
