/** Turns the search's decisions into the hand's own cards, with each joker declared. */
import { ACE, type Card, type Face, faceOf, isJoker, printedFace, type Suit, SUITS } from '../cards';
import { MELD_SIZE } from '../constants';
import { trioFaces } from '../declarations';
import { HIGH_ACE, type Meld, rankAt } from '../meld';
import type { Decision } from './search';
import type { Span } from './suit-walk';

type Trio = { readonly kind: 'trio'; readonly rank: number };
type Run = { readonly kind: 'run'; readonly suit: Suit; low: number; high: number };
/** A meld with the `cards` that it had, and those that the plan adds. */
type Growing<Shape = Trio | Run> = Shape & { readonly cards: readonly Card[]; readonly added: Card[] };

export class Plan {
  /** The board's melds in their order, then the new ones. */
  readonly melds: Growing[];
  private readonly jokers: Card[];
  private naturals: Card[];

  constructor(hand: readonly Card[], board: readonly Meld[]) {
    this.melds = board.map((meld) => ({ ...meld, added: [] }));
    this.jokers = hand.filter((card) => isJoker(card.id));
    this.naturals = hand.filter((card) => !isJoker(card.id));
  }

  follow(decision: Decision): void {
    if ('spans' in decision) return decision.spans.forEach((span) => this.cover(SUITS[decision.suit], span));
    const { rank, isNew } = decision;
    const trio = (isNew ? undefined : this.trios().find((other) => other.rank === rank)) ?? this.startTrio(rank);
    trio.added.push(...this.naturals.filter((card) => printedFace(card.id)?.rank === rank));
    this.naturals = this.naturals.filter((card) => printedFace(card.id)?.rank !== rank);
    this.addJokers(trio, MELD_SIZE - trio.cards.length - trio.added.length);
  }

  /** A trio is the first choice, because a joker there opens no new place for an opponent's card. */
  placeSpareJokers(hasEmptySquare: boolean, mustOpen: boolean): void {
    const canStartTrio = hasEmptySquare && this.jokers.length >= MELD_SIZE;
    if (mustOpen && !canStartTrio) return;
    const trio = (mustOpen ? undefined : this.trios().at(0)) ?? (canStartTrio ? this.startTrio(ACE) : undefined);
    if (trio) return this.addJokers(trio, this.jokers.length);
    for (const run of this.runs()) {
      while (this.jokers.length > 0 && run.high < HIGH_ACE) run.added.push(this.joker(run.suit, ++run.high));
      while (this.jokers.length > 0 && run.low > ACE) run.added.push(this.joker(run.suit, --run.low));
    }
  }

  private trios(): Growing<Trio>[] {
    return this.melds.filter((meld) => meld.kind === 'trio');
  }

  private runs(): Growing<Run>[] {
    return this.melds.filter((meld) => meld.kind === 'run');
  }

  private startTrio(rank: number): Growing<Trio> {
    const trio: Growing<Trio> = { kind: 'trio', rank, cards: [], added: [] };
    this.melds.push(trio);
    return trio;
  }

  private joker(suit: Suit, place: number): Card {
    const [{ id }] = this.jokers.splice(0, 1);
    return { id, as: { rank: rankAt(place), suit } };
  }

  private addJokers(trio: Growing<Trio>, count: number): void {
    if (count <= 0) return;
    const known = [...trio.cards, ...trio.added].flatMap((card): Face | [] => faceOf(card) ?? []);
    for (const { suit, rank } of trioFaces(trio.rank, known, count)) trio.added.push(this.joker(suit, rank));
  }

  private cover(suit: Suit, { kind, from, to }: Span): void {
    if (kind === 'new') this.melds.push({ kind: 'run', suit, low: from, high: to, cards: [], added: [] });
    const run = this.runs().findLast(
      ({ low, high, ...other }) =>
        other.suit === suit && (kind === 'new' || (kind === 'after' ? high === from - 1 : low === to + 1)),
    );
    if (!run) throw new Error('The search extended a run that is not there');
    run.low = Math.min(run.low, from);
    run.high = Math.max(run.high, to);
    for (let place = from; place <= to; place++) {
      const index = this.naturals.findIndex(({ id }) => {
        const face = printedFace(id);
        return face?.suit === suit && face.rank === rankAt(place);
      });
      run.added.push(index < 0 ? this.joker(suit, place) : this.naturals.splice(index, 1)[0]);
    }
  }
}
