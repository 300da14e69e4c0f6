/**
 * Tells every process that something has changed. A topic is a kind of thing and its id, such as a table's. A notice is
 * only a hint, and may be lost, so whoever subscribes also looks for themselves now and then.
 */
import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { getConnection } from '@/db';
import { shared } from '@/db/shared';
import { statement } from '@/db/statement';
import { logFault } from '@/lib/log';

const CHANNEL = 'sobremesa_notices';
/** Transactions that NOTIFY commit one at a time, so a busy process sends few, large notices. A quiet one never waits. */
const BATCH_MS = 50;
/** A payload must stay under 8,000 bytes, which leaves a topic about 55. */
const BATCH_SIZE = 100;

export interface Notice {
  readonly id: string;
  /** 0 for a topic that has no versions. */
  readonly version: number;
  /** This process sent it. */
  readonly isFromHere: boolean;
}

interface Subscriber {
  onNotice(notice: Notice): void;
  /** Runs each time that the process starts to listen, before which notices may have been lost. */
  catchUp(): void;
}

type Sent = readonly [kind: string, id: string, version: number];

const notices = shared('notices', () => ({
  sender: randomUUID(),
  /** By topic, so that only the latest of each is sent. */
  waiting: new Map<string, Sent>(),
  sending: undefined as Promise<void> | undefined,
  /** With the kind of topic that each hears. */
  subscribers: new Map<Subscriber, string>(),
  listener: 'none' as 'none' | 'asked-for' | 'listening',
}));

function deliver([kind, id, version]: Sent, isFromHere: boolean): void {
  for (const [subscriber, heard] of notices.subscribers) {
    try {
      if (heard === kind) subscriber.onNotice({ id, version, isFromHere });
    } catch (error) {
      // What the notice tells of is stored, so its sender must not take it to have failed.
      logFault(`Hearing of a ${kind}`, error);
    }
  }
}

const notify = statement<{ payload: string }, unknown>(
  sql`select pg_notify(${CHANNEL}, ${sql.placeholder('payload')})`,
);

async function sendWaiting(): Promise<void> {
  try {
    const { driver } = await getConnection();
    while (notices.waiting.size > 0) {
      const batch = [...notices.waiting].slice(0, BATCH_SIZE);
      for (const [topic] of batch) notices.waiting.delete(topic);
      if (driver === 'pglite') continue;
      await notify({ payload: JSON.stringify([notices.sender, batch.map(([, sent]) => sent)]) });
      await new Promise((resolve) => setTimeout(resolve, BATCH_MS));
    }
  } catch (error) {
    notices.waiting.clear();
    logFault('Telling other processes', error);
  } finally {
    notices.sending = undefined;
  }
}

/** Call it only after the commit. */
export function sendNotice(kind: string, id: string, version = 0): void {
  const sent = [kind, id, version] as const;
  notices.waiting.set(`${kind}:${id}`, sent);
  notices.sending ??= sendWaiting();
  deliver(sent, true);
}

/** Resolves once no notice is waiting, so that a serverless function may be suspended. */
export async function flushNotices(): Promise<void> {
  await notices.sending;
}

function onPayload(payload: string): void {
  const [sender, batch] = JSON.parse(payload) as [string, Sent[]];
  if (sender !== notices.sender) for (const sent of batch) deliver(sent, false);
}

function onListening(): void {
  notices.listener = 'listening';
  for (const subscriber of notices.subscribers.keys()) subscriber.catchUp();
}

function onDropped(): void {
  notices.listener = 'none';
  if (notices.subscribers.size > 0) keepListening();
}

/** Starts to listen, unless that is under way, and says whether other processes' notices are arriving yet. */
export function keepListening(): boolean {
  if (notices.listener !== 'none') return notices.listener === 'listening';
  notices.listener = 'asked-for';
  getConnection()
    .then((connection) => connection.listen(CHANNEL, onPayload, onListening, onDropped))
    .catch((error: unknown) => {
      notices.listener = 'none';
      logFault('Listening for notices', error);
    });
  return false;
}

/** Hears every topic of one kind, from any process. Returns the way to stop. */
export function subscribe(kind: string, subscriber: Subscriber): () => void {
  notices.subscribers.set(subscriber, kind);
  keepListening();
  return () => void notices.subscribers.delete(subscriber);
}
