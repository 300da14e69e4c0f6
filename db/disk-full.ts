const CODE = 'SOBREMESA_DISK_FULL';

/** The embedded database did not do what was asked, and stored none of it, because its disk is full. */
export class DiskFullError extends Error {
  readonly code = CODE;

  constructor() {
    super('the disk is full');
  }
}

/** The `code` of the innermost error that has one. Drizzle wraps what a driver throws. */
export function codeOf(error: unknown): string | undefined {
  const { code, cause } = (error ?? {}) as { code?: string; cause?: unknown };
  return (cause ? codeOf(cause) : undefined) ?? code;
}

/** Goes by the code, since the launcher and each of Next's bundles have their own copy of the class. */
export const isDiskFull = (error: unknown): boolean => codeOf(error) === CODE;

/** Gives `instead` if a full disk stops the work. Any other fault is thrown on. */
export async function orWhenDiskFull<Result, const Instead>(
  work: Promise<Result>,
  instead: Instead,
): Promise<Result | Instead> {
  try {
    return await work;
  } catch (error) {
    if (isDiskFull(error)) return instead;
    throw error;
  }
}
