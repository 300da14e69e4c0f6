import { untilAwake } from './rest';

const PATIENCE_MS = 10_000;

/** Whether the server and its database answer. One that hangs counts as down. A resting page waits to ask. */
export async function isSiteHealthy(): Promise<boolean> {
  await untilAwake();
  const response = await fetch('/api/health', { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => null);
  return response?.ok ?? false;
}
