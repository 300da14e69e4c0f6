import { fireEvent, render, screen } from '@testing-library/react';
import { moveFocusAlongLines, moveFocusByArrows } from '@/components/table/arrow-keys';

/** Six buttons in two rows, ABC over DEF. Gives the one that has the focus after the key. */
function after(onKeyDown, from, key) {
  render(
    <ul onKeyDown={onKeyDown}>
      {[...'ABCDEF'].map((name) => (
        <li key={name}>
          <button>{name}</button>
        </li>
      ))}
    </ul>,
  );
  screen.getAllByRole('button').forEach((button, index) => {
    const [top, left] = [Math.floor(index / 3) * 50, (index % 3) * 50];
    Object.defineProperties(button.parentElement, { offsetTop: { value: top }, offsetLeft: { value: left } });
    Object.assign(button, { getBoundingClientRect: () => ({ top, left, height: 50 }) });
  });
  screen.getByText(from).focus();
  fireEvent.keyDown(document.activeElement, key);
  return document.activeElement.textContent;
}

describe.each([
  ['a grid', moveFocusByArrows, 'A', 'F'],
  ['lines', moveFocusAlongLines, 'F', 'A'],
])('in %s', (_layout, handler, beforeFirst, afterLast) => {
  test.each([
    ['C', { key: 'ArrowRight' }, 'D'],
    ['B', { key: 'ArrowDown' }, 'E'],
    ['F', { key: 'ArrowUp' }, 'C'],
    ['E', { key: 'ArrowDown' }, 'E'],
    ['E', { key: 'Home' }, 'A'],
    ['B', { key: 'End' }, 'F'],
    ['A', { key: 'ArrowLeft' }, beforeFirst],
    ['F', { key: 'ArrowRight' }, afterLast],
    ['B', { key: 'ArrowLeft', metaKey: true }, 'B'],
    ['B', { key: 'ArrowLeft', shiftKey: true }, 'B'],
  ])('from %s, %j leads to %s', (from, key, to) => expect(after(handler, from, key)).toBe(to));
});
