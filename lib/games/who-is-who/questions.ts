import type { Answered, CardId, Face, Question } from './types';

/** A question, and how many of some cards would answer yes to it. */
export interface Split extends Question {
  readonly yesCount: number;
}

export function answerOf(face: Face, { trait, value }: Question): boolean {
  return face[trait] === value;
}

/** The cards that agree with every answer. */
export function fitting(faces: readonly Face[], cards: readonly CardId[], answers: readonly Answered[]): CardId[] {
  return cards.filter((card) => answers.every((answer) => answerOf(faces[card], answer) === answer.isYes));
}

/** How many of the cards a split rules out whatever the answer. */
export function smallerPart({ yesCount }: Split, cardCount: number): number {
  return Math.min(yesCount, cardCount - yesCount);
}

/** Every question that tells some of the cards from the rest, the most even first. */
export function splitsOf(faces: readonly Face[], cards: readonly CardId[]): Split[] {
  const splits: Split[] = [];
  for (let trait = 0; trait < faces[0].length; trait++) {
    const counts = new Map<number, number>();
    for (const card of cards) counts.set(faces[card][trait], (counts.get(faces[card][trait]) ?? 0) + 1);
    if (counts.size > 1) counts.forEach((yesCount, value) => splits.push({ trait, value, yesCount }));
  }
  return splits.sort((a, b) => smallerPart(b, cards.length) - smallerPart(a, cards.length));
}
