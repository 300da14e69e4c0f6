import { useEffect, useState } from 'react';
import { SIGNS_OF_LIFE } from '@/components/site/rest';

/** True after a while with no input and no change of `activity`. */
export function useIsIdle(ms: number, activity: number | null): boolean {
  const [idleAt, setIdleAt] = useState<{ activity: number | null } | null>(null);
  const hasIdled = idleAt !== null;
  useEffect(() => {
    let timer = setTimeout(() => setIdleAt({ activity }), ms);
    function wake(): void {
      clearTimeout(timer);
      timer = setTimeout(() => setIdleAt({ activity }), ms);
      // Setting the same state again may still render the table, in the middle of a tap.
      if (hasIdled) setIdleAt(null);
    }
    for (const type of SIGNS_OF_LIFE) document.addEventListener(type, wake, { passive: true });
    return () => {
      clearTimeout(timer);
      for (const type of SIGNS_OF_LIFE) document.removeEventListener(type, wake);
    };
  }, [ms, activity, hasIdled]);
  return idleAt?.activity === activity;
}
