import type { KeyboardEvent } from 'react';

/** Items on a screen, and how to get from one to the next. A step is 1 or -1. */
interface Layout {
  /** In reading order. */
  readonly items: readonly HTMLElement[];
  along(from: HTMLElement, step: number): HTMLElement | undefined;
  across(from: HTMLElement, step: number): HTMLElement | undefined;
}

/**
 * A grid whose children each hold a button. It goes by where they lie on the screen, so the style sheet alone decides
 * the number of columns, and which way up the grid is. The arrows stop at its ends.
 */
function gridIn(group: HTMLElement): Layout {
  const items = [...group.querySelectorAll<HTMLElement>(':scope > *')].sort(
    (a, b) => a.offsetTop - b.offsetTop || a.offsetLeft - b.offsetLeft,
  );
  const columns = items.filter((cell) => cell.offsetTop === items[0].offsetTop).length;
  const along = (from: HTMLElement, step: number): HTMLElement => items[items.indexOf(from) + step] ?? from;
  return { items, along, across: (from, step) => along(from, step * columns) };
}

/** Buttons of any width that wrap like words. The last leads round to the first. */
function linesIn(group: HTMLElement): Layout {
  const items = [...group.querySelectorAll<HTMLElement>('button')].filter(
    (button) => getComputedStyle(button).display !== 'none',
  );
  return {
    items,
    along: (from, step) => items.at((items.indexOf(from) + step) % items.length),
    across(from, step) {
      const origin = from.getBoundingClientRect();
      return items
        .map((button) => {
          const { top, left } = button.getBoundingClientRect();
          return { button, ahead: (top - origin.top) * step, aside: Math.abs(left - origin.left) };
        })
        .filter(({ ahead }) => ahead > origin.height / 2)
        .sort((a, b) => a.ahead - b.ahead || a.aside - b.aside)[0]?.button;
    },
  };
}

const KEYS: Partial<Record<string, (layout: Layout, from: HTMLElement) => HTMLElement | undefined>> = {
  ArrowLeft: (layout, from) => layout.along(from, -1),
  ArrowRight: (layout, from) => layout.along(from, 1),
  ArrowUp: (layout, from) => layout.across(from, -1),
  ArrowDown: (layout, from) => layout.across(from, 1),
  Home: ({ items }) => items[0],
  End: ({ items }) => items.at(-1),
};

/** A key with a modifier is left alone: it is the browser's Back, say, or it moves a card within a hand. */
function moveFocus(event: KeyboardEvent<HTMLElement>, layoutIn: (group: HTMLElement) => Layout): void {
  const follow = KEYS[event.key];
  if (!follow || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const layout = layoutIn(event.currentTarget);
  const from = layout.items.find((item) => item.contains(document.activeElement));
  const to = from && follow(layout, from);
  if (!to) return;
  event.preventDefault();
  (to.querySelector('button') ?? to).focus();
}

export const moveFocusByArrows = (event: KeyboardEvent<HTMLElement>): void => moveFocus(event, gridIn);

export const moveFocusAlongLines = (event: KeyboardEvent<HTMLElement>): void => moveFocus(event, linesIn);
