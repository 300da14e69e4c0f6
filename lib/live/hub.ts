import { shared } from '@/db/shared';

/** The way to end each stream that this process has open. */
export const openStreams = shared('streams', () => new Set<() => void>());

/** An open stream would keep the server from shutting down. Browsers reconnect by themselves. */
export function closeStreams(): void {
  for (const end of [...openStreams]) end();
}
