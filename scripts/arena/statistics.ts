/** The value that this share of the samples doesn't exceed, by nearest rank. */
export function quantile(samples: readonly number[], share: number): number {
  return samples.toSorted((one, other) => one - other)[Math.max(0, Math.ceil(share * samples.length) - 1)];
}

/** Wilson's 95% confidence interval for a share. */
export function interval(share: number, count: number): [number, number] {
  const z = 1.96;
  const spread = z * Math.sqrt((share * (1 - share)) / count + (z / (2 * count)) ** 2);
  const centre = share + z ** 2 / (2 * count);
  const scale = 1 + z ** 2 / count;
  return [Math.max(0, (centre - spread) / scale), Math.min(1, (centre + spread) / scale)];
}

/** The CPU time that this process has used, in milliseconds. Other work on the machine doesn't add to it. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
