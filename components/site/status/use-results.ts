import { useEffect, useEffectEvent, useState } from 'react';
import { CHECKS, type StatusActions } from './checks';

type CheckName = keyof typeof CHECKS;
export const CHECK_NAMES = Object.keys(CHECKS) as CheckName[];

interface Result {
  readonly verdict: 'passed' | 'failed';
  readonly found: string;
  readonly ms: number;
}
type Results = Partial<Record<CheckName, Result>>;

const PATIENCE_MS = 20_000;

async function resultOf(name: CheckName, actions: StatusActions): Promise<Result> {
  const start = performance.now();
  const patience = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS));
  const outcome = await Promise.race([CHECKS[name](actions), patience]).then(
    (found) => ({ verdict: 'passed', found: found ?? '' }) as const,
    () => ({ verdict: 'failed', found: '' }) as const,
  );
  return { ...outcome, ms: Math.round(performance.now() - start) };
}

/** Runs the checks one at a time, so that each time is its own. Gives the results so far, and a way to start again. */
export function useResults(actions: StatusActions): [Results, () => void] {
  const [round, setRound] = useState(0);
  const [results, setResults] = useState<Results>({});
  const run = useEffectEvent((name: CheckName) => resultOf(name, actions));

  useEffect(() => {
    let isCurrent = true;
    void (async () => {
      for (const name of CHECK_NAMES) {
        const result = await run(name);
        if (!isCurrent) return;
        setResults((earlier) => ({ ...earlier, [name]: result }));
      }
    })();
    return () => {
      isCurrent = false;
    };
  }, [round]);

  function restart(): void {
    setResults({});
    setRound(round + 1);
  }

  return [results, restart];
}
