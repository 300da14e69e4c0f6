import { fitting, smallerPart, splitsOf } from './questions';
import type { Answered, Face } from './types';

/** What one question was worth, among the faces that fitted the answers before it. */
export interface Review {
  readonly answer: Answered;
  readonly before: number;
  readonly ruledOut: number;
  /** No other question was sure to rule out more. */
  readonly isMostEven: boolean;
}

export function reviewOf(faces: readonly Face[], answers: readonly Answered[]): Review[] {
  let suspects = faces.map((_face, card) => card);
  return answers.map((answer) => {
    const before = suspects.length;
    const mostEven = splitsOf(faces, suspects).at(0);
    suspects = fitting(faces, suspects, [answer]);
    const ruledOut = before - suspects.length;
    const isMostEven = mostEven !== undefined && Math.min(ruledOut, suspects.length) === smallerPart(mostEven, before);
    return { answer, before, ruledOut, isMostEven };
  });
}
