import type { ReactNode } from 'react';
import styles from './medal.module.css';

/** A place as a number, on gold, silver or bronze for the first three. */
export function Medal({ place }: { readonly place: number }): ReactNode {
  return (
    <span className={styles.medal} data-place={place}>
      {place}
    </span>
  );
}
