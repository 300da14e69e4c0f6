/** Tells the other processes which tables changed. A notice is only a hint: it carries an id and a version. */
import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { getConnection } from '@/db';
import { shared } from '@/db/shared';
import { statement } from '@/db/statement';
import { logFault } from '@/lib/log';

const CHANNEL = 'sobremesa_tables';
/** Transactions that NOTIFY commit one at a time, so a busy process sends few, large notices. A quiet one never waits. */
const BATCH_MS = 50;
/** A payload must stay under 8,000 bytes. */
const BATCH_SIZE = 150;

export type Notice = readonly [id: string, version: number];

interface Outgoing {
  readonly sender: string;
  readonly waiting: Map<string, number>;
  sending?: Promise<void>;
}

const outgoing = shared('notices', (): Outgoing => ({ sender: randomUUID(), waiting: new Map() }));

const notify = statement<{ payload: string }, unknown>(
  sql`select pg_notify(${CHANNEL}, ${sql.placeholder('payload')})`,
);

async function sendWaiting(): Promise<void> {
  try {
    const { driver } = await getConnection();
    while (outgoing.waiting.size > 0) {
      const batch = [...outgoing.waiting].slice(0, BATCH_SIZE);
      for (const [id] of batch) outgoing.waiting.delete(id);
      if (driver === 'pglite') continue;
      await notify({ payload: JSON.stringify([outgoing.sender, batch]) });
      await new Promise((resolve) => setTimeout(resolve, BATCH_MS));
    }
  } catch (error) {
    outgoing.waiting.clear();
    logFault('Telling other processes', error);
  } finally {
    outgoing.sending = undefined;
  }
}

/** Call it only after the commit. */
export function sendNotice(id: string, version: number): void {
  outgoing.waiting.set(id, version);
  outgoing.sending ??= sendWaiting();
}

/** Resolves once no notice is waiting, so that a serverless function may be suspended. */
export async function flushNotices(): Promise<void> {
  await outgoing.sending;
}

/**
 * Hears the other processes' notices, until `onDropped`. `onListening` runs on each connection, before which some may
 * have been lost.
 */
export async function hearNotices(
  onNotice: (notice: Notice) => void,
  onListening: () => void,
  onDropped: () => void,
): Promise<void> {
  const connection = await getConnection();
  const hear = (payload: string): void => {
    const [sender, notices] = JSON.parse(payload) as [string, Notice[]];
    if (sender !== outgoing.sender) notices.forEach(onNotice);
  };
  await connection.listen(CHANNEL, hear, onListening, onDropped);
}
