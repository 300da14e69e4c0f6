/** What can be seen of text that one person types for others to read: a name, or a deck's title. */

/**
 * What draws nothing and is no space: zero-width characters, Hangul fillers, marks of direction and variation
 * selectors. Unicode counts the last three as symbols: the blank Braille cell, the object placeholder and a null note.
 */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\ufffc\u{1d159}]/gu;

/**
 * The text without its invisible characters and with single spaces, or '' if it shows no letter, digit, symbol or
 * punctuation. For testing and comparing: emoji and Persian need some of what it removes, so store what was typed.
 */
export function visibleText(text: string): string {
  const visible = text
    .replace(/[\s\p{Cc}]/gu, ' ')
    .replace(INVISIBLE, '')
    .replace(/ +/g, ' ')
    .trim();
  return /[\p{L}\p{N}\p{S}\p{P}]/u.test(visible) ? visible : '';
}

/**
 * One line as it is stored. Postgres can store neither a null character nor half an emoji, and direction overrides would
 * garble the page. Text that shows nothing becomes ''.
 */
export function tidyTyped(text: string): string {
  const tidy = text
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, ' ')
    .normalize()
    .trim();
  return visibleText(tidy) ? tidy : '';
}

/** Without capitals and accents, for comparing. */
export const plainText = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
