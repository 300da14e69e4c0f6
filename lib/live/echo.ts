import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { getConnection } from '@/db';
import { shared } from '@/db/shared';

const CHANNEL = 'sobremesa_echo';
const TIMEOUT_MS = 3000;

/** How a move reaches the streams of other processes: it needn't, by NOTIFY, or by their regular version check. */
export type Route = 'one-process' | 'notices' | 'polling';

const echoes = shared('echoes', (): { emitter: EventEmitter; isListening?: Promise<boolean> } => ({
  emitter: new EventEmitter(),
}));

async function listen(): Promise<boolean> {
  const connection = await getConnection();
  let isListening = false;
  await connection.listen(
    CHANNEL,
    (token) => echoes.emitter.emit(token),
    () => (isListening = true),
    () => (echoes.isListening = undefined),
  );
  return isListening;
}

/** Sends a notice through the database and waits to hear it back. Throws if the database can't be reached. */
export async function echo(): Promise<Route> {
  const connection = await getConnection();
  const token = randomUUID();
  const isListening = await (echoes.isListening ??= listen().catch((error: unknown) => {
    echoes.isListening = undefined;
    throw error;
  }));
  const heard =
    isListening &&
    once(echoes.emitter, token, { signal: AbortSignal.timeout(TIMEOUT_MS) }).then(
      () => true,
      () => false,
    );
  await connection.query('select pg_notify($1, $2)', [CHANNEL, token]);
  if (connection.driver === 'pglite') return 'one-process';
  if (await heard) return 'notices';
  // A listener that was dropped meanwhile says nothing about the database.
  return echoes.isListening === undefined ? echo() : 'polling';
}
