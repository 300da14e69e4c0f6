import type { ReactNode } from 'react';
import styles from './space.module.css';

/** The page behind every screen of Memory. */
export function Space({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <main id="main" className={`${styles.space} grid min-h-[calc(100dvh-var(--nav-height))] grid-cols-1`}>
      {children}
    </main>
  );
}
