import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import type { Seat } from '@/lib/games/game';
import { rummy } from '@/lib/games/rummy';
import type { Move, RummyTypes, View } from '@/lib/games/rummy/types';
import type { MoveRequest, TableView } from '@/lib/games/table';
import { playMove } from '../harness/actions';
import type { Person } from '../harness/people';
import { openStream, type Stream } from '../harness/stream';
import { type Account, fingerprint, noteView } from './ledger';
import { persist, type Run } from './run';

/** How often a move is sent twice at once, races a different move, or is followed by an old one. */
const MISCHIEF = { repeat: 0.1, race: 0.1, late: 0.05 };
const LOOK_MS = 25;

/** One seat's browser: it watches, plays as the Normal bot would, and misbehaves as networks and fingers do. */
export class Player {
  private table?: TableView<RummyTypes>;
  private stream?: Stream | null;
  private readonly done: MoveRequest[] = [];

  constructor(
    private readonly run: Run,
    private readonly person: Person,
    private readonly seat: Seat,
    private readonly tableId: string,
    private readonly account: Account,
  ) {}

  /** Resolves when the game or the run is over. */
  async play(): Promise<void> {
    const watching = this.watch();
    while (!this.isOver()) {
      const game = this.table?.game;
      await (game?.turn.seat === this.seat ? this.move(game) : pause(LOOK_MS));
    }
    this.stream?.close();
    await watching;
  }

  private isOver(): boolean {
    return this.run.signal.aborted || this.table?.status === 'finished';
  }

  private see(view: TableView<RummyTypes>): void {
    noteView(this.account, this.seat, view);
    if (view.version > (this.table?.version ?? 0)) this.table = view;
  }

  private async watch(): Promise<void> {
    const onView = (json: string): void => this.see(JSON.parse(json) as TableView<RummyTypes>);
    while (!this.isOver()) {
      this.stream = await persist(this.run, (site) => openStream(site, this.person, this.tableId, onView));
      if (this.isOver()) this.stream?.close();
      await this.stream?.ended;
    }
  }

  private async send(request: MoveRequest): Promise<void> {
    const answer = await persist(this.run, (site) => playMove(site, this.person, request));
    if (answer?.table) this.see(answer.table as TableView<RummyTypes>);
    if (!answer || answer.refusal || this.account.acknowledged.has(request.moveId)) return;
    this.account.acknowledged.set(request.moveId, fingerprint(request.move));
    this.done.push(request);
    this.run.counts.moves++;
  }

  private async move(game: View): Promise<void> {
    const { random, counts } = this.run;
    const requestFor = (move: Move): MoveRequest => ({
      tableId: this.tableId,
      moveId: randomUUID(),
      turn: game.turn.count,
      move,
    });
    const chosen = rummy.bots.normal.choose(game, { swept: [] }, random);
    const requests = [requestFor(chosen)];
    if (random.chance(MISCHIEF.repeat)) requests.push(requests[0]);
    if (this.done.length > 0 && random.chance(MISCHIEF.late)) requests.push(random.pick(this.done));
    counts.repeats += requests.length - 1;
    if (random.chance(MISCHIEF.race)) {
      requests.push(requestFor(random.pick<Move>([chosen, { type: 'draw' }, { type: 'end-turn' }])));
      counts.races++;
    }
    await Promise.all(requests.map((request) => this.send(request)));
  }
}
