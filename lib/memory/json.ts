import { parse, type ParseError } from 'jsonc-parser';
import { decodeText } from '@/lib/decks/decode';

/** JSON starts with an ASCII character, so UTF-16 shows even without a mark: one of its first two bytes is zero. */
export function decode(bytes: Uint8Array): string {
  if (bytes[1] === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0) return new TextDecoder('utf-16be').decode(bytes);
  return decodeText(bytes);
}

export function parseJson(text: string): { readonly value: unknown } | { readonly brokenLine: number } {
  try {
    return { value: JSON.parse(text) };
  } catch {
    // `JSON.parse` gives no position for some errors, a comma too many among them.
    const errors: ParseError[] = [];
    parse(text, errors, { disallowComments: true });
    return { brokenLine: text.slice(0, errors.at(0)?.offset).split(/\r\n?|\n/).length };
  }
}
