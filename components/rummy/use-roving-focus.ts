import { type KeyboardEvent, useState } from 'react';
import { moveFocusAlongLines } from '@/components/table/arrow-keys';

interface RovingFocus {
  /** The item that Tab reaches. */
  readonly stop: number | undefined;
  readonly onFocus: (item: number) => void;
  readonly onKeyDown: (event: KeyboardEvent<HTMLElement>) => void;
}

/** Makes a group of buttons one stop for Tab, with the arrows moving inside it. */
export function useRovingFocus(items: readonly number[]): RovingFocus {
  const [last, onFocus] = useState<number>();
  return {
    stop: last !== undefined && items.includes(last) ? last : items[0],
    onFocus,
    onKeyDown: moveFocusAlongLines,
  };
}
