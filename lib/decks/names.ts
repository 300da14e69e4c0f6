/** Titles and names as people type them, made safe to show and to call a file by. */

/** U+202E and its kin, which can make `gpj.exe` read as `exe.jpg`. Arabic and Hebrew run right to left without them. */
export function withoutDirections(text: string): string {
  return text.replace(/\p{Bidi_Control}/gu, '');
}

export function withoutControls(typed: string): string {
  return withoutDirections(typed).replace(/[\p{Cc}\p{Cs}\u2028\u2029]/gu, '');
}

/** Nothing in it shows. U+2800 is the Braille cell with no dots. */
export function isBlank(text: string): boolean {
  return /^[\s\u2800\p{Default_Ignorable_Code_Point}]*$/u.test(text);
}

/** Leaves out what a file's name can't hold, or would hide a file by starting with. */
export function fileNameFrom(typed: string): string {
  return withoutControls(typed)
    .replace(/[:/\\*?"“”<>|]/g, '')
    .replace(/^[\s#.=]+/, '');
}
