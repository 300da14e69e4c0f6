import { type KeyboardEvent, useState } from 'react';

interface RovingFocus {
  /** The item that Tab reaches. */
  readonly stop: number | undefined;
  readonly onFocus: (item: number) => void;
  readonly onKeyDown: (event: KeyboardEvent<HTMLElement>) => void;
}

/** The nearest button on the next line down (1) or up (-1). Lines wrap, so only the layout knows which it is. */
function across(buttons: HTMLElement[], from: HTMLElement, direction: number): HTMLElement | undefined {
  const origin = from.getBoundingClientRect();
  return buttons
    .map((button) => {
      const { top, left } = button.getBoundingClientRect();
      return { button, ahead: (top - origin.top) * direction, aside: Math.abs(left - origin.left) };
    })
    .filter(({ ahead }) => ahead > origin.height / 2)
    .sort((a, b) => a.ahead - b.ahead || a.aside - b.aside)[0]?.button;
}

function destination(key: string, buttons: HTMLElement[], from: HTMLElement): HTMLElement | undefined {
  const index = buttons.indexOf(from);
  if (key === 'ArrowRight') return buttons[(index + 1) % buttons.length];
  if (key === 'ArrowLeft') return buttons.at(index - 1);
  if (key === 'ArrowDown') return across(buttons, from, 1);
  if (key === 'ArrowUp') return across(buttons, from, -1);
  if (key === 'Home') return buttons[0];
  if (key === 'End') return buttons.at(-1);
  return undefined;
}

/** Makes a group of buttons one stop for Tab, with the arrows moving inside it. */
export function useRovingFocus(items: readonly number[]): RovingFocus {
  const [last, onFocus] = useState<number>();

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.shiftKey || event.altKey || !(event.target instanceof HTMLElement)) return;
    const buttons = [...event.currentTarget.querySelectorAll('button')];
    const shown = buttons.filter((button) => getComputedStyle(button).display !== 'none');
    const next = destination(event.key, shown, event.target);
    if (!next) return;
    event.preventDefault();
    next.focus();
  }

  return { stop: last !== undefined && items.includes(last) ? last : items[0], onFocus, onKeyDown };
}
