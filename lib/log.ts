import { isDiskFull } from '@/db/disk-full';

function rootOf(error: unknown): unknown {
  return error instanceof Error && error.cause ? rootOf(error.cause) : error;
}

/**
 * Logs a fault by its root cause's stack alone. The errors wrapped around a failed query, and the driver's extra
 * fields, repeat its parameters: hands, seeds and password hashes.
 */
export function logFault(doing: string, error: unknown): void {
  // The database has said so, once, and every request would say it again.
  if (isDiskFull(error)) return;
  const root = rootOf(error);
  console.error(`${doing} failed: ${root instanceof Error ? (root.stack ?? root.message) : 'unknown error'}`);
}
