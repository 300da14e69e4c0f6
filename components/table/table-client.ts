import { pause, untilAwake } from '@/components/site/connection/rest';
import { keepsCookies } from '@/components/site/cookies';
import type { GameTypes, Predictor } from '@/lib/games/game';
import type {
  Answer,
  AnswerText,
  Command,
  CommandRequest,
  MoveRequest,
  Phrase,
  StepView,
  TableActions,
  TableView,
} from '@/lib/games/table';
import { storageKeyOf } from '@/lib/storage-keys';
import { deliver, newId } from './deliver';
import type { Connection, FeedListener } from './feed';

type Request = MoveRequest | CommandRequest;

const keyOf = (tableId: string): string => storageKeyOf(`outbox.${tableId}`);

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
  /** The steps in which something happened, oldest first. It is whole only where `keepLog` was called. */
  readonly log: readonly StepView<T['seenEvent']>[];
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
/** As many as the server gives. */
const LOGGED_STEPS = 500;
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

const CONNECTION_AFTER: Partial<Record<string, Connection>> = {
  'sign-in-needed': 'signed-out',
  'unknown-table': 'gone',
};

const isSalt = (request: Request): boolean => 'command' in request && request.command.type === 'salt';

/** A step that is already there stays the same object, so that its line is not drawn again. */
function withSteps<Step extends StepView<unknown>>(log: readonly Step[], steps: readonly Step[]): readonly Step[] {
  const news = steps.filter(
    (step) => step.events.length + step.notes.length > 0 && !log.some(({ version }) => version === step.version),
  );
  return news.length === 0 ? log : [...log, ...news].sort((a, b) => a.version - b.version).slice(-LOGGED_STEPS);
}

/** One browser's side of a table: the newest view, and the requests on their way to the server, in order. */
export class TableClient<T extends GameTypes> implements FeedListener {
  private confirmed: TableView<T>;
  private outbox: readonly Request[] = [];
  private snapshot: Snapshot<T>;
  private isOpen = false;
  private isSending = false;
  private log: Snapshot<T>['log'];
  private isLogKept = false;
  /** Steps have been missed, before the page opened or while it wasn't listening, and nobody is fetching them. */
  private hasGap: boolean;
  private readonly subscribers = new Set<() => void>();

  constructor(
    initial: TableView<T>,
    private readonly actions: TableActions,
    private readonly predictor: Predictor<T>,
    /** Where the table is read. */
    private readonly address: string,
  ) {
    this.confirmed = initial;
    this.log = withSteps([], initial.recent);
    this.hasGap = (initial.recent.at(0)?.version ?? initial.version) > 1;
    const accepted = { join: 0, again: 0 };
    this.snapshot = { table: initial, log: this.log, refusal: null, connection: 'online', isWaiting: false, accepted };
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

  /** From now on, fetches the steps that the views leave out. */
  readonly keepLog = (): void => {
    this.isLogKept = true;
    void this.fillLog();
  };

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
    // The seat would be given to a cookie that is never sent back, and nobody could use it.
    if (command.type === 'join' && !keepsCookies()) return this.publish({ refusal: { code: 'cookies-needed' } });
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
          const connection = CONNECTION_AFTER[refusal ?? ''];
          if (connection) this.onConnection(connection);
          else if (refusal) this.publish({ refusal: { code: refusal } });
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
    if (connection === this.snapshot.connection || this.snapshot.connection === 'gone') return;
    this.publish({ connection });
    if (connection === 'online') void this.sendAll();
  };

  private confirm(table: TableView): void {
    const firstTold = table.recent.at(0)?.version ?? Infinity;
    const earlier = this.confirmed.recent.filter(({ version }) => version < firstTold);
    if (Math.min(firstTold, table.version + 1) > this.confirmed.version + 1) this.hasGap = true;
    this.confirmed = { ...table, recent: [...earlier, ...table.recent].slice(-KEPT_STEPS) } as TableView<T>;
    this.log = withSteps(this.log, table.recent as Snapshot<T>['log']);
    void this.fillLog();
  }

  private async fillLog(): Promise<void> {
    if (!this.isLogKept || !this.hasGap) return;
    this.hasGap = false;
    try {
      const response = await fetch(`${this.address}/steps`);
      if (!response.ok) throw new Error(`The server answered ${response.status}`);
      const { steps } = (await response.json()) as { steps: Snapshot<T>['log'] };
      // The log never runs ahead of the board.
      this.log = withSteps(
        this.log,
        steps.filter(({ version }) => version <= this.confirmed.version),
      );
      this.publish({});
    } catch {
      // The feed says what is wrong, and its next view brings another try.
      this.hasGap = true;
    }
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
      // A move waits in the outbox for its player to sign in again. A command, such as Leave, may be unwanted by then.
      if (answer?.refusal === 'sign-in-needed' && ('move' in request || isSalt(request))) {
        this.onConnection('signed-out');
        break;
      }
      // The page sends its salt unasked, so nobody would try again, and the game can't start without it.
      if (answer?.refusal === 'disk-full' && isSalt(request)) {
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
    const { accepted, connection } = this.snapshot;
    const trouble = connection === 'gone' ? connection : CONNECTION_AFTER[refusal ?? ''];
    this.publish({
      connection: trouble ?? 'online',
      ...(refusal && !trouble && { refusal: { code: refusal } }),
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
    const isWaiting = this.outbox.length > 0;
    this.snapshot = { ...this.snapshot, table: this.predicted(), log: this.log, isWaiting, ...changes };
    for (const subscriber of this.subscribers) subscriber();
  }
}
