import fc from 'fast-check';
import iconv from 'iconv-lite';
import { decodeText, UNMARKED_UTF_16 } from '@/lib/text';

const utf16 = (text) => Buffer.from(text, 'utf16le');
const WAYS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16': (text) => utf16(`\ufeff${text}`),
  'UTF-16 with the big end first': (text) => utf16(`\ufeff${text}`).swap16(),
  'Windows-1252': (text) => iconv.encode(text, 'windows-1252'),
};

describe.each(Object.entries(WAYS))('in %s', (_way, save) => {
  test.each([
    ['nothing', ''],
    ['the signs that Windows-1252 adds to Latin-1', 'color_d’ulls: “marró” € œ…'],
    ['an accent as its last byte', 'gafas: no sí'],
    ['a last letter that could begin a UTF-8 character', 'te: verde café'],
    ['DOS’s Ctrl-Z at the end', 'hat: yes no\r\n\x1a'],
    ['an accent and Ctrl-Z', 'gafas: sí no\r\n\x1a'],
    ...['BMW', 'MZ', 'ID3', 'GIF89a', 'OTTO', '%PDF-'].flatMap((start) => [
      [`${start} first, as some binary files have`, `${start}.jpg : hat yes\n`],
      [`${start} first and an accent`, `${start}.jpg : gafas sí\n`],
    ]),
  ])('a file with %s reads as it was written', (_what, text) => expect(decodeText(save(text))).toBe(text));

  test('so do short lines of Spanish and Catalan', () => {
    const words = 'sí no marró Núria Àlex niña pingüí cançó col·legi ¿Lleva? d’ulls JOSÉ É ñ : , \n'.split(' ');
    const lines = fc.array(fc.constantFrom(...words), { maxLength: 6 }).map((some) => some.join(' '));
    const property = fc.property(lines, (text) => decodeText(save(text)) === text);
    fc.assert(property, { seed: 1252, numRuns: 200 });
  });
});

test('UTF-16 with no mark is read only for those who ask', () => {
  const text = '{"name": "Júpiter"}';
  for (const bytes of [utf16(text), utf16(text).swap16()]) {
    expect([decodeText(bytes), decodeText(bytes, UNMARKED_UTF_16)]).toEqual([null, text]);
  }
});

test.each([
  ['a picture', Buffer.from('89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c489', 'hex')],
  ['a zip, as a Word file is', Buffer.from('504b03041400060008000000210000000000', 'hex')],
  ['UTF-8 to which PowerShell added UTF-16', Buffer.concat([Buffer.from('hat: yes no\n'), utf16('cap: yes no\r\n')])],
])('%s is no text', (_what, bytes) => expect(decodeText(bytes)).toBeNull());
