import { untilAwake } from '@/components/site/rest';
import type { Draft, WhoDeck } from '@/lib/decks/who-is-who/draft';
import { attempt, type DeckActions, type Trouble } from './actions';

const PAUSE_MS = 500;
const RETRY_MS = 3000;
const UNDO_STEPS = 100;

export type SaveState = 'saved' | 'saving' | Trouble;

/** The troubles that go away by themselves, after which the store keeps trying. */
export function isPassing(trouble: Trouble): trouble is 'offline' | 'disk-full' | 'too-many-saves' {
  return trouble === 'offline' || trouble === 'disk-full' || trouble === 'too-many-saves';
}

interface Snapshot {
  readonly draft: Draft;
  readonly earlier: readonly Draft[];
  readonly state: SaveState;
}

/** The draft in the browser. It takes edits at once, and saves them one request at a time. */
export class DraftStore {
  private snapshot: Snapshot;
  private saved: Draft;
  private version: number;
  /** A save that got no answer may have been stored, so it is sent again as it was before any newer one. */
  private unanswered: Draft | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly deck: WhoDeck,
    private readonly saveDraft: DeckActions['saveDraft'],
  ) {
    this.snapshot = { draft: deck.draft, earlier: [], state: 'saved' };
    this.saved = deck.draft;
    this.version = deck.version;
  }

  readonly read = (): Snapshot => this.snapshot;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Undo covers traits and tags. It stops at any other edit, since a removed photo is really deleted. */
  readonly edit = (change: (draft: Draft) => Draft): void => {
    const { draft: before, earlier } = this.snapshot;
    const draft = change(before);
    if (draft === before) return;
    const rest = ({ title, texts, cards }: Draft): string =>
      JSON.stringify([title, texts, cards.map(({ picture, name }) => [picture, name])]);
    this.show(draft, rest(draft) === rest(before) ? [before, ...earlier].slice(0, UNDO_STEPS) : []);
  };

  readonly undo = (): void => {
    const [draft, ...earlier] = this.snapshot.earlier;
    if (draft) this.show(draft, earlier);
  };

  /** Saves now. Gives the stored version, or null if the draft could not be stored. */
  flush({ overwrite = false } = {}): Promise<number | null> {
    clearTimeout(this.timer);
    const done = this.queue.then(() => this.save(overwrite));
    this.queue = done;
    return done;
  }

  /** Takes a newer draft from the server, unless there are edits here that it would undo. */
  catchUp({ draft, version }: Pick<WhoDeck, 'draft' | 'version'>): void {
    if (version <= this.version || this.snapshot.draft !== this.saved) return;
    this.saved = draft;
    this.version = version;
    this.set({ draft, earlier: [], state: 'saved' });
  }

  private show(draft: Draft, earlier: readonly Draft[]): void {
    const { state } = this.snapshot;
    this.set({ draft, earlier, state: state === 'saved' ? 'saving' : state });
    // Not restarted by each edit, or steady tapping would never be saved.
    this.timer ??= setTimeout(() => void this.flush(), PAUSE_MS);
  }

  private async save(overwrite: boolean): Promise<number | null> {
    this.timer = undefined;
    const draft = this.unanswered ?? this.snapshot.draft;
    if (draft !== this.saved || overwrite) {
      const version = overwrite ? null : this.version;
      const answer = await attempt(this.saveDraft({ deckId: this.deck.id, version, draft }));
      const wasResent = this.unanswered !== null;
      this.unanswered = 'refusal' in answer && answer.refusal === 'offline' ? draft : null;
      if ('refusal' in answer) {
        this.set({ state: answer.refusal });
        if (isPassing(answer.refusal))
          this.timer ??= setTimeout(() => void untilAwake().then(() => this.flush()), RETRY_MS);
        return null;
      }
      this.saved = draft;
      this.version = answer.version;
      if (wasResent) return this.save(false);
    }
    this.set({ state: this.snapshot.draft === this.saved ? 'saved' : 'saving' });
    return this.version;
  }

  private set(changes: Partial<Snapshot>): void {
    this.snapshot = { ...this.snapshot, ...changes };
    for (const listener of this.listeners) listener();
  }
}
