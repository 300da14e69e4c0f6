import type { KeyboardEvent } from 'react';

const DIRECTIONS: Readonly<Record<string, readonly [across: number, down: number] | undefined>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Moves the focus to the next card on the screen, whichever way up a grid with lines of `long` cards lies. */
export function followArrowKey(event: KeyboardEvent<HTMLElement>, long: number): void {
  const direction = DIRECTIONS[event.key];
  if (!direction || event.altKey || event.metaKey) return;
  event.preventDefault();

  const isUpright = getComputedStyle(event.currentTarget).gridAutoFlow === 'column';
  const [along, between] = isUpright ? [direction[1], direction[0]] : direction;
  const cards = [...event.currentTarget.querySelectorAll('button')];
  const from = cards.findIndex((card) => card === event.target);
  const placeInLine = (from % long) + along;
  if (placeInLine >= 0 && placeInLine < long) cards[from + along + between * long]?.focus();
}
