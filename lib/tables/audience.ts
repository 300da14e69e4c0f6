import type { Claim } from '@/lib/accounts/caller';
import type { Seat } from '@/lib/games/game';
import type { Outlet } from '@/lib/live/event-stream';
import { logFault } from '@/lib/log';
import type { Table } from '@/lib/store/table';
import { loadFresh } from './known-tables';
import { type Caller, seatsOf } from './seats';
import { settle } from './settle';
import { absentSince, viewWriter } from './view';

export interface Watcher extends Outlet {
  readonly caller: Caller;
  readonly session: Claim['session'];
}

const RETRY_MS = 2000;

/** All that a view shows which can change: the version, and who is here and when they spoke. */
function signatureOf({ version, presence }: Table): string {
  const now = Date.now();
  const news = presence.filter((seat) => seat.phraseAt ?? absentSince(seat, now));
  return `${version} ${news.map((seat) => [seat.seat, absentSince(seat, now), seat.phraseAt]).join(' ')}`;
}

/** The watchers of one table in this process. While there are any, it keeps the table's deadline. */
export class Audience {
  readonly watchers = new Set<Watcher>();
  private signature: string;
  private timer?: NodeJS.Timeout;
  private isLoading = false;
  private isStale = false;

  constructor(public table: Table) {
    this.signature = signatureOf(table);
  }

  add(watcher: Watcher): void {
    this.watchers.add(watcher);
    watcher.send(viewWriter(this.table)(watcher.caller));
    if (this.watchers.size === 1) this.keepDeadline(0);
  }

  remove(watcher: Watcher): void {
    this.watchers.delete(watcher);
    if (this.watchers.size === 0) clearTimeout(this.timer);
  }

  /** The seats that somebody is watching from. */
  seats(): Seat[] {
    return [...new Set([...this.watchers].flatMap(({ caller }) => seatsOf(this.table, caller)))];
  }

  readonly show = (table: Table): void => {
    if (table.version < this.table.version) return;
    const hasNewDeadline = table.deadline !== this.table.deadline;
    const toldUpTo = this.table.version;
    this.table = table;
    if (hasNewDeadline) this.keepDeadline(0);
    const signature = signatureOf(table);
    if (signature === this.signature) return;
    this.signature = signature;
    const write = viewWriter(table, toldUpTo);
    for (const watcher of this.watchers) watcher.send(write(watcher.caller));
  };

  /** Loads the table once for all its watchers, and once more if it changed again meanwhile. */
  async reload(): Promise<void> {
    this.isStale = true;
    if (this.isLoading) return;
    this.isLoading = true;
    try {
      while (this.isStale) {
        this.isStale = false;
        if (!(await loadFresh(this.table.id))) this.dismiss();
      }
    } catch (error) {
      logFault(`Loading table ${this.table.id}`, error);
    } finally {
      this.isLoading = false;
    }
  }

  /** Ends every stream. Each browser then asks again, and finds out why. */
  dismiss(): void {
    for (const watcher of this.watchers) watcher.end();
  }

  private keepDeadline(soonestMs: number): void {
    clearTimeout(this.timer);
    const { id, deadline } = this.table;
    if (deadline === null || this.watchers.size === 0) return;
    const onDue = (): void =>
      void settle(id).then(
        (table) => (table ? this.keepDeadline(0) : this.dismiss()),
        (error: unknown) => {
          logFault(`Settling table ${id}`, error);
          this.keepDeadline(RETRY_MS);
        },
      );
    this.timer = setTimeout(onDue, Math.max(soonestMs, deadline - Date.now()));
  }
}
