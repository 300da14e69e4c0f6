export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((one, other) => one - other);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export const rounded = (value: number): number => Number(value.toPrecision(3));

/** The median of each figure over several rounds, with its lowest and highest under `range`. */
export type Summary<Name extends string> = Record<Name, number> & { readonly range: Record<Name, [number, number]> };

export function summarise<Name extends string>(rounds: readonly Record<Name, number>[]): Summary<Name> {
  const medians = {} as Record<Name, number>;
  const range = {} as Record<Name, [number, number]>;
  for (const name of Object.keys(rounds[0]) as Name[]) {
    const values = rounds.map((round) => round[name]);
    medians[name] = rounded(median(values));
    range[name] = [rounded(Math.min(...values)), rounded(Math.max(...values))];
  }
  return { ...medians, range };
}
