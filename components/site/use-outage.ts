import { useEffect, useEffectEvent, useState } from 'react';

const INTERVAL_MS = 3000;

/** Whether the site is down. If it is, keeps asking, and calls `onMended` when it is back. */
export function useOutage(onMended: () => void): boolean {
  const [failures, setFailures] = useState(0);
  const mended = useEffectEvent(onMended);

  useEffect(() => {
    let isCurrent = true;
    async function ask(): Promise<void> {
      const response = await fetch('/api/health').catch(() => null);
      if (!isCurrent) return;
      setFailures(response?.ok ? 0 : failures + 1);
      if (response?.ok && failures > 0) mended();
    }
    const timer = setTimeout(ask, failures > 0 ? INTERVAL_MS : 0);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [failures]);

  return failures > 0;
}
