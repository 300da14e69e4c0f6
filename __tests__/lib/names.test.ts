import { visibleText } from '@/lib/names';

test.each([
  ['the blank Braille cell', '\u2800'],
  ['Hangul fillers', '\u115f\u1160\u3164\uffa0'],
  ['zero-width characters', '\u200b\u200c\u200d\u2060\ufeff'],
  ['spaces of other widths', '\u00a0\u2003\u3000'],
  ['marks of direction', '\u202e\u200f\u2066'],
  ['an accent on nothing', '\u0301'],
  ['a variation selector and a tag', '\ufe0f\u{e0041}'],
  ['an object placeholder and a null note', '\ufffc\u{1d159}'],
  ['control characters', '\0\u0007\u0085'],
])('nothing is seen of %s', (_what, text) => expect(visibleText(` ${text} `)).toBe(''));

test.each([
  ['Nú\u200bria\u2800', 'Núria'],
  ['Ana \u3164 Maria\n', 'Ana Maria'],
  ['美咲', '美咲'],
  ['⠁⠝⠁', '⠁⠝⠁'],
  ['🦊', '🦊'],
])('%j is seen as %j', (text, seen) => expect(visibleText(text)).toBe(seen));
