import type { ReactNode } from 'react';

/** Reads each new message to a screen reader, without showing it. */
export function Announcer({ message }: { readonly message: string }): ReactNode {
  return (
    <p className="sr-only" aria-live="polite" aria-atomic="true">
      {message}
    </p>
  );
}
