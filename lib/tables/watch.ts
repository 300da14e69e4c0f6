/** Keeps every watcher in this process up to date: at once for its own commits, by notice for other processes'. */
import { shared } from '@/db/shared';
import { readSessionVersions } from '@/lib/accounts/caller';
import { hearNotices, type Notice } from '@/lib/live/notices';
import { logFault } from '@/lib/log';
import { markPresent, readPulses, type TableSeat } from '@/lib/store/presence';
import type { Table } from '@/lib/store/table';
import { Audience, type Watcher } from './audience';
import { audiences, knownTables, remember } from './known-tables';
import { lapsingSeats, PRESENCE_MS } from './presence';
import { seatsOf } from './seats';

/** Notices are hints, so all watched tables are checked this often; more often where no notice can arrive. */
const CHECK_MS = { withNotices: 2500, without: 800 };

interface Departure {
  readonly seats: readonly TableSeat[];
  onChecked(): void;
}

const watching = shared('watching', () => ({
  /** The streams that have closed since the last check. */
  departed: [] as Departure[],
  isChecking: false,
  hasListener: false,
  hearsNotices: false,
}));

function onNotice([id, version]: Notice): void {
  const audience = audiences.get(id);
  // A notice of the version that is already known is about presence or a phrase.
  if (audience && version >= audience.table.version) void audience.reload();
  if (!audience && version > (knownTables.peek(id)?.version ?? Infinity)) knownTables.delete(id);
}

function onListening(): void {
  watching.hearsNotices = true;
  checkVersions().catch((error: unknown) => logFault('Catching up on tables', error));
}

function onDropped(): void {
  watching.hasListener = false;
  watching.hearsNotices = false;
  if (audiences.size > 0) void listen();
}

async function listen(): Promise<void> {
  if (watching.hasListener) return;
  watching.hasListener = true;
  try {
    await hearNotices(onNotice, onListening, onDropped);
  } catch (error) {
    watching.hasListener = false;
    logFault('Listening for notices', error);
  }
}

async function checkPresence(departures: readonly Departure[]): Promise<void> {
  const departed = departures
    .flatMap(({ seats }) => seats)
    .filter(({ id, seat }) => !audiences.get(id)?.seats().includes(seat));
  const lapsing = [...audiences].flatMap(([id, audience]) =>
    lapsingSeats(audience.table, audience.seats()).map((seat) => ({ id, seat })),
  );
  await markPresent(departed, Date.now());
  await markPresent(lapsing, Date.now() + PRESENCE_MS);
}

async function checkVersions(): Promise<void> {
  const checked = [...audiences];
  if (checked.length === 0) return;
  const pulses = new Map((await readPulses(checked.map(([id]) => id))).map((pulse) => [pulse.id, pulse]));
  for (const [id, audience] of checked) {
    const pulse = pulses.get(id);
    if (!pulse) audience.dismiss();
    else if (pulse.version > audience.table.version) void audience.reload();
    else if (pulse.version === audience.table.version) remember({ ...audience.table, presence: pulse.presence });
  }
}

/** A changed password ends the streams of the sessions that it ended. */
async function checkSessions(): Promise<void> {
  const watchers = [...audiences.values()].flatMap((audience) => [...audience.watchers]);
  const versions = await readSessionVersions(watchers.flatMap(({ session }) => session?.userId ?? []));
  for (const { session, end } of watchers) if (session && versions.get(session.userId) !== session.version) end();
}

async function checkWhileWatched(): Promise<void> {
  if (watching.isChecking) return;
  watching.isChecking = true;
  while (audiences.size + watching.departed.length > 0) {
    void listen();
    await new Promise((resolve) =>
      setTimeout(resolve, CHECK_MS[watching.hearsNotices ? 'withNotices' : 'without']).unref(),
    );
    const departures = watching.departed.splice(0);
    try {
      await checkPresence(departures);
      await Promise.all([checkVersions(), checkSessions()]);
    } catch (error) {
      logFault('Checking watched tables', error);
      // With the database away, an open stream would look like a quiet table. Ended, it shows as an outage.
      for (const audience of audiences.values()) audience.dismiss();
    }
    for (const { onChecked } of departures) onChecked();
  }
  watching.isChecking = false;
}

/**
 * Sends the watcher its view of a table, now and on every change. Returns the way to stop, which resolves once the
 * departure is written. That waits for the next check, so that a stream that is only being replaced doesn't show.
 */
export function watch(loaded: Table, watcher: Watcher): () => Promise<void> {
  // A commit may have come between reading the table and getting here.
  const known = knownTables.peek(loaded.id);
  const table = known && known.version > loaded.version ? known : loaded;
  const audience = audiences.get(table.id) ?? new Audience(table);
  audiences.set(table.id, audience);
  audience.show(table);
  audience.add(watcher);
  void checkWhileWatched();
  return () => {
    audience.remove(watcher);
    if (audience.watchers.size === 0) audiences.delete(table.id);
    const seats = seatsOf(audience.table, watcher.caller).map((seat) => ({ id: table.id, seat }));
    return new Promise((onChecked) => watching.departed.push({ seats, onChecked }));
  };
}
