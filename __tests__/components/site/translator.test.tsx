import { act, cleanup, render } from '@testing-library/react';
import fc from 'fast-check';
import { Fragment } from 'react';
import { surviveTranslation } from '@/components/site/translator';
import { translate } from '../../support/translator';

beforeAll(surviveTranslation);

/** Shows each page in turn, translated as soon as it is drawn, and gives what could be read after each. */
async function readings(pages) {
  const { container, rerender } = render(null);
  const read = [];
  for (const page of pages) {
    await act(async () => rerender(page));
    await act(async () => translate());
    read.push(container.textContent);
  }
  cleanup();
  return read;
}

const line = (...parts) => (
  <p>
    {parts.map((part, index) => (
      <Fragment key={index}>{part}</Fragment>
    ))}
  </p>
);

test.each([
  ['a text changes beside another', line('Turn ', 1), line('Turn ', 2), '«Turn 2»'],
  ['an icon comes before a text', line(null, 'EASY'), line(<i />, 'EASY'), '«EASY»'],
  ['a text goes', line('Wait', <b>Ana</b>), line(null, <b>Ana</b>), '«Ana»'],
  ['a text becomes an element', line('Wait', '!'), line(<b>Go</b>, '!'), '«Go»«!»'],
  ['an only child changes', <p key="p">One</p>, <p key="p">Two</p>, '«Two»'],
])('on a translated page, %s', async (_change, before, after, expected) => {
  expect((await readings([before, after])).at(-1)).toBe(expected);
});

test('however a translated page changes, it reads as React drew it', async () => {
  const part = fc.tuple(fc.constantFrom('text', 'text', 'bold', 'nothing'), fc.constantFrom('a', 'b', 'c'));
  const page = fc
    .tuple(fc.shuffledSubarray([0, 1, 2, 3, 4]), fc.array(part, { minLength: 5, maxLength: 5 }))
    .map(([keys, parts]) => keys.map((key) => ({ key, kind: parts[key][0], word: parts[key][1] + key })));
  const draw = (parts) => (
    <p>
      {parts.map(({ key, kind, word }) => (
        <Fragment key={key}>{kind === 'bold' ? <b>{word}</b> : kind === 'text' && word}</Fragment>
      ))}
    </p>
  );
  const wordsOf = (parts) => parts.map(({ kind, word }) => (kind === 'nothing' ? '' : word)).join('');
  const holds = async (pages) => {
    const read = await readings(pages.map(draw));
    expect(read.map((text) => text.replace(/[«»]/g, ''))).toEqual(pages.map(wordsOf));
  };
  await fc.assert(fc.asyncProperty(fc.array(page, { minLength: 2, maxLength: 8 }), holds), { seed: 1, numRuns: 100 });
});
