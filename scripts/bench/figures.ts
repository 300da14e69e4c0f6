export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((one, other) => one - other);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export const rounded = (value: number): number => Number(value.toPrecision(3));

/** The median of each figure over several rounds, with its lowest and highest under `range`. */
export type Summary<Figures> = Figures & { readonly range: Record<keyof Figures, [number, number]> };

export function summarise<Figures extends Record<keyof Figures, number>>(rounds: readonly Figures[]): Summary<Figures> {
  const names = Object.keys(rounds[0]) as (keyof Figures)[];
  const each = <Value>(of: (values: number[]) => Value): Record<keyof Figures, Value> =>
    Object.fromEntries(names.map((name) => [name, of(rounds.map((round) => round[name]))])) as Record<
      keyof Figures,
      Value
    >;
  return {
    ...(each((values) => rounded(median(values))) as Figures),
    range: each((values) => [rounded(Math.min(...values)), rounded(Math.max(...values))]),
  };
}
