import type { CSSProperties } from 'react';

/** A card's height over its width. */
const CARD_RATIO = 4 / 3;

/** Trays by their width over their height. The style sheet picks the nearest, so nothing has to be measured. */
const TRAYS = { tall: 0.75, square: 1.05, wide: 1.4, wider: 2 };

/** Up to this many cards shrink so that a phone shows them all. More would scroll anyway, so they stay a finger wide. */
const MOST_ON_A_PHONE = 32;

/** The number of columns that gives the largest cards, and among those the fullest last row. */
function columnsFor(cardCount: number, trayRatio: number): number {
  const widthWith = (columns: number): number =>
    Math.min(trayRatio / columns, 1 / Math.ceil(cardCount / columns) / CARD_RATIO);
  let best = 1;
  for (let columns = 2; columns <= cardCount; columns++) if (widthWith(columns) > widthWith(best)) best = columns;
  return best;
}

export function gridShapes(cardCount: number): CSSProperties {
  const shapes = Object.fromEntries(
    Object.entries(TRAYS).flatMap(([tray, ratio]) => {
      const columns = columnsFor(cardCount, ratio);
      return [
        [`--${tray}-columns`, columns],
        [`--${tray}-rows`, Math.ceil(cardCount / columns)],
      ];
    }),
  );
  return { ...shapes, '--least-width': cardCount <= MOST_ON_A_PHONE ? '2.125rem' : '2.75rem' } as CSSProperties;
}
