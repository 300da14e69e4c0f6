import type { KeyboardEvent } from 'react';

/** The cell that a key leads to, among cells in reading order. */
function cellAfter(key: string, from: HTMLElement, cells: readonly HTMLElement[]): HTMLElement | undefined {
  const place = cells.indexOf(from);
  const columns = cells.filter((cell) => cell.offsetTop === cells[0].offsetTop).length;
  const places: Partial<Record<string, number>> = {
    ArrowLeft: place - 1,
    ArrowRight: place + 1,
    ArrowUp: place - columns,
    ArrowDown: place + columns,
    Home: 0,
    End: cells.length - 1,
  };
  const to = places[key];
  return to === undefined ? undefined : (cells[to] ?? from);
}

/**
 * For a grid whose children each hold a button. It goes by where they lie on the screen, so the style sheet alone
 * decides the number of columns, and which way up the grid is.
 */
export function moveFocusByArrows(event: KeyboardEvent<HTMLElement>): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const cells = [...event.currentTarget.querySelectorAll<HTMLElement>(':scope > *')].sort(
    (a, b) => a.offsetTop - b.offsetTop || a.offsetLeft - b.offsetLeft,
  );
  const from = cells.find((cell) => cell.contains(document.activeElement));
  const to = from && cellAfter(event.key, from, cells);
  if (!to) return;
  event.preventDefault();
  to.querySelector('button')?.focus();
}
