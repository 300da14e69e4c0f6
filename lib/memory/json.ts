import { decodeText } from '@/lib/decks/decode';

/** JSON starts with an ASCII character, so UTF-16 shows even without a mark: one of its first two bytes is zero. */
export function decode(bytes: Uint8Array): string {
  if (bytes[1] === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0) return new TextDecoder('utf-16be').decode(bytes);
  return decodeText(bytes);
}

/** Whether more text could still make this valid JSON. */
function isSoundSoFar(start: string): boolean {
  try {
    JSON.parse(start);
    return true;
  } catch (error) {
    const position = /at position (\d+)/.exec(String(error))?.[1];
    return position ? Number(position) >= start.length : String(error).includes('end of JSON input');
  }
}

/** `JSON.parse` gives no position for some errors, a comma too many among them, so this halves its way to it. */
function lineOfError(text: string): number {
  let [sound, broken] = [0, text.length];
  while (broken - sound > 1) {
    const middle = Math.floor((sound + broken) / 2);
    if (isSoundSoFar(text.slice(0, middle))) sound = middle;
    else broken = middle;
  }
  return text.slice(0, sound).split(/\r\n?|\n/).length;
}

export function parseJson(text: string): { readonly value: unknown } | { readonly brokenLine: number } {
  try {
    return { value: JSON.parse(text) };
  } catch {
    return { brokenLine: lineOfError(text) };
  }
}
