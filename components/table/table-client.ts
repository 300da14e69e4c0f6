import { pause, untilAwake } from '@/components/site/rest';
import type { GameTypes, Predictor } from '@/lib/games/game';
import type {
  Answer,
  AnswerText,
  Command,
  CommandRequest,
  MoveRequest,
  Phrase,
  TableActions,
  TableView,
} from '@/lib/games/table';
import { deliver, newId } from './deliver';
import type { Connection, FeedListener } from './feed';

type Request = MoveRequest | CommandRequest;

const keyOf = (tableId: string): string => `sobremesa.outbox.${tableId}`;

/** The requests that this tab sent to a table and that were never answered. They outlive a reload. */
function readOutbox(tableId: string): Request[] {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(tableId)) ?? '[]') as Request[];
  } catch {
    return [];
  }
}

function writeOutbox(tableId: string, requests: readonly Request[]): void {
  try {
    if (requests.length > 0) sessionStorage.setItem(keyOf(tableId), JSON.stringify(requests));
    else sessionStorage.removeItem(keyOf(tableId));
  } catch {
    // With storage blocked or full the requests are still sent; they just don't outlive a reload.
  }
}

export interface Snapshot<T extends GameTypes> {
  /** The server's latest view, with the moves that it has yet to answer already made. */
  readonly table: TableView<T>;
  /** Why the last request was refused. Each refusal is a new object, and the next request clears it. */
  readonly refusal: { readonly code: string } | null;
  readonly connection: Connection;
  /** Some request is still unanswered. */
  readonly isWaiting: boolean;
  /** How many joins and how many requests to play again the server has accepted from this page. */
  readonly accepted: { readonly join: number; readonly again: number };
}

/** A view carries only its last few steps. The page remembers this many of those that it has seen. */
const KEPT_STEPS = 60;
const RESEND_MS = 3000;

/** A hidden tab draws no frames, so the wait has an end of its own. */
const FRAME_PATIENCE_MS = 100;

/** Waits until what has been rendered is on screen. */
function afterPaint(): Promise<void> {
  const painted = new Promise<void>((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return Promise.race([painted, pause(FRAME_PATIENCE_MS)]);
}

const parseAnswer = (text: AnswerText): Answer => JSON.parse(text) as Answer;
const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** One browser's side of a table: the newest view, and the requests on their way to the server, in order. */
export class TableClient<T extends GameTypes> implements FeedListener {
  private confirmed: TableView<T>;
  private outbox: readonly Request[] = [];
  private snapshot: Snapshot<T>;
  private isOpen = false;
  private isSending = false;
  private readonly subscribers = new Set<() => void>();

  constructor(
    initial: TableView<T>,
    private readonly actions: TableActions,
    private readonly predictor: Predictor<T>,
  ) {
    this.confirmed = initial;
    const accepted = { join: 0, again: 0 };
    this.snapshot = { table: initial, refusal: null, connection: 'online', isWaiting: false, accepted };
  }

  readonly getSnapshot = (): Snapshot<T> => this.snapshot;

  readonly subscribe = (subscriber: () => void): (() => void) => {
    this.subscribers.add(subscriber);
    return () => this.subscribers.delete(subscriber);
  };

  /** Resends what a reload interrupted. Returns the way to stop. */
  open(): () => void {
    this.isOpen = true;
    if (this.outbox.length === 0) this.outbox = readOutbox(this.confirmed.id);
    this.publish({});
    void this.sendAll();
    return () => {
      this.isOpen = false;
    };
  }

  readonly play = (move: T['move']): void => {
    const { game, id } = this.snapshot.table;
    if (!game) return;
    const code = this.predictor.check(game, move);
    if (code) return this.publish({ refusal: { code } });
    const last = this.outbox.at(-1);
    // A move that can't be predicted leaves the view as it was, so `check` can't catch its double click.
    const isRepeat = last && 'move' in last && isSame(last.move, move);
    if (isRepeat && isSame(this.predictor.predict(game, move), game)) return;
    this.enqueue({ tableId: id, moveId: newId(), turn: game.turn.count, move });
    // Calling an action keeps a slow phone busy for several frames, so the move is drawn first.
    void afterPaint().then(() => this.sendAll());
  };

  readonly command = (command: Command): void => {
    if (this.outbox.some((request) => 'command' in request && isSame(request.command, command))) return;
    this.enqueue({ tableId: this.confirmed.id, moveId: newId(), command });
    void this.sendAll();
  };

  /** A phrase is only worth hearing at once, so it is never resent. */
  readonly say = (phrase: Phrase): void => {
    this.actions
      .say({ tableId: this.confirmed.id, phrase })
      .then(parseAnswer)
      .then(
        ({ table, refusal }) => {
          if (table) this.onView(table);
          if (refusal === 'disk-full') this.publish({ refusal: { code: refusal } });
        },
        () => this.publish({ refusal: { code: 'server-fault' } }),
      );
  };

  readonly onView = (table: TableView): void => {
    if (table.version < this.confirmed.version) return;
    this.confirm(table);
    this.publish({});
  };

  readonly onConnection = (connection: Connection): void => {
    if (connection !== this.snapshot.connection) this.publish({ connection });
  };

  private confirm(table: TableView): void {
    const firstTold = table.recent.at(0)?.version ?? Infinity;
    const earlier = this.confirmed.recent.filter(({ version }) => version < firstTold);
    this.confirmed = { ...table, recent: [...earlier, ...table.recent].slice(-KEPT_STEPS) } as TableView<T>;
  }

  private enqueue(request: Request): void {
    const earlier = this.isOpen || this.outbox.length > 0 ? this.outbox : readOutbox(this.confirmed.id);
    this.setOutbox([...earlier, request]);
    this.publish({ refusal: null });
  }

  private setOutbox(requests: readonly Request[]): void {
    this.outbox = requests;
    writeOutbox(this.confirmed.id, requests);
  }

  private async sendAll(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    const delivery = { onTrouble: (): void => this.onConnection('offline'), isWanted: (): boolean => this.isOpen };
    while (this.isOpen && this.outbox.length > 0) {
      const [request] = this.outbox;
      const send = (): Promise<Answer> =>
        ('command' in request ? this.actions.command(request) : this.actions.play(request)).then(parseAnswer);
      const answer = await deliver(send, delivery);
      // The page sends its salt unasked, so nobody would try again, and the game can't start without it.
      if (answer?.refusal === 'disk-full' && 'command' in request && request.command.type === 'salt') {
        this.onConnection('disk-full');
        await pause(RESEND_MS).then(untilAwake);
      } else if (answer || this.isOpen) {
        this.settle(request, answer ?? { table: null, refusal: 'server-fault' });
      }
    }
    this.isSending = false;
  }

  private settle(request: Request, { table, refusal }: Answer): void {
    this.setOutbox(this.outbox.slice(1));
    const type = 'command' in request && !refusal ? request.command.type : null;
    // At the same version the stream knows better who is present, unless it was opened before this seat was taken.
    const oldest = this.confirmed.version + (type === 'join' ? 0 : 1);
    if (table && table.version >= oldest) this.confirm(table);
    const { accepted } = this.snapshot;
    this.publish({
      connection: refusal === 'unknown-table' ? 'gone' : 'online',
      ...(refusal && { refusal: { code: refusal } }),
      ...((type === 'join' || type === 'again') && { accepted: { ...accepted, [type]: accepted[type] + 1 } }),
    });
  }

  private predicted(): TableView<T> {
    // The stream may bring a move before its own answer does.
    const stored = this.outbox.findIndex(({ moveId }) => moveId === this.confirmed.lastMoveId);
    let { game } = this.confirmed;
    for (const request of this.outbox.slice(stored + 1)) {
      if (game && 'move' in request && !this.predictor.check(game, request.move)) {
        game = this.predictor.predict(game, request.move);
      }
    }
    return game === this.confirmed.game ? this.confirmed : { ...this.confirmed, game };
  }

  private publish(changes: Partial<Snapshot<T>>): void {
    this.snapshot = { ...this.snapshot, table: this.predicted(), isWaiting: this.outbox.length > 0, ...changes };
    for (const subscriber of this.subscribers) subscriber();
  }
}
