import type { KeyboardEvent } from 'react';

/** Moves the focus around a grid of buttons, however many columns the screen gave it. */
export function moveFocusByArrows(event: KeyboardEvent<HTMLElement>): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const cells = [...event.currentTarget.querySelectorAll('li')];
  const from = cells.findIndex((cell) => cell.contains(event.target as Node));
  const columns = cells.filter((cell) => cell.offsetTop === cells[0].offsetTop).length;
  const targets: Partial<Record<string, number>> = {
    ArrowLeft: from - 1,
    ArrowRight: from + 1,
    ArrowUp: from - columns,
    ArrowDown: from + columns,
    Home: 0,
    End: cells.length - 1,
  };
  const to = targets[event.key];
  if (to === undefined) return;
  event.preventDefault();
  cells[to]?.querySelector('button')?.focus();
}
