const TICK_MS = 200;
const SLEEP_MS = 1000;

export interface WakingWatch {
  /** Looks now. On waking, a request may be served before any timer is. */
  check(): void;
  stop(): void;
}

function readClocks(): { wall: number; working: number } {
  const { user, system } = process.cpuUsage();
  return { wall: Date.now(), working: (user + system) / 1000 };
}

/**
 * Nothing tells a serverless function that it was suspended, or a server that its laptop slept. It shows as time in
 * which no timer ran and no work was done.
 */
export function watchForWaking(onWaking: () => void): WakingWatch {
  let last = readClocks();

  function tick(): void {
    const now = readClocks();
    const lost = now.wall - last.wall - (now.working - last.working);
    last = now;
    if (lost > SLEEP_MS) onWaking();
  }

  const timer = setInterval(tick, TICK_MS).unref();
  return {
    check() {
      if (Date.now() - last.wall > SLEEP_MS) tick();
    },
    stop: () => clearInterval(timer),
  };
}
