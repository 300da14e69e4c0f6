const chances = new Map<string, number>();

/**
 * The chance that the seat on turn wins a duel, with `mine` faces left against the rival's `theirs`, if both play
 * perfectly and any split can be asked for. A real deck offers fewer splits, so there this is an estimate.
 */
function chanceOnTurn(mine: number, theirs: number): number {
  const key = `${mine}:${theirs}`;
  let best = chances.get(key);
  if (best === undefined) {
    best = 1 / mine;
    for (let part = 1; part <= mine / 2; part++) best = Math.max(best, chanceByAsking(part, mine, theirs));
    chances.set(key, best);
  }
  return best;
}

/** The chance of winning after a question to which `yesCount` of the faces left would answer yes. */
export function chanceByAsking(yesCount: number, mine: number, theirs: number): number {
  const noCount = mine - yesCount;
  return 1 - (yesCount * chanceOnTurn(theirs, yesCount) + noCount * chanceOnTurn(theirs, noCount)) / mine;
}
