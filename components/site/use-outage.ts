import { useEffect, useEffectEvent, useState } from 'react';
import { isSiteHealthy } from './health';

const INTERVAL_MS = 3000;

/** Whether the site is down. If it is, keeps asking, and calls `onMended` when it is back. */
export function useOutage(onMended: () => void): boolean {
  const [failures, setFailures] = useState(0);
  const mended = useEffectEvent(onMended);

  useEffect(() => {
    let isCurrent = true;
    async function ask(): Promise<void> {
      const isHealthy = await isSiteHealthy();
      if (!isCurrent) return;
      setFailures(isHealthy ? 0 : failures + 1);
      if (isHealthy && failures > 0) mended();
    }
    const timer = setTimeout(ask, failures > 0 ? INTERVAL_MS : 0);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [failures]);

  return failures > 0;
}
