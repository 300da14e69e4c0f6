import { inspect } from 'node:util';
import { DrizzleQueryError } from 'drizzle-orm';

function describe(this: DrizzleQueryError): string {
  return `Failed query: ${this.query}\n${this.cause?.stack ?? ''}`;
}

/**
 * Next logs any error that a page or an action throws, and a failed query's error repeats its parameters: a deck's
 * secret link, say, or the names on its cards. This leaves them out wherever such an error is printed.
 */
export function printQueryErrorsSafely(): void {
  Object.defineProperty(DrizzleQueryError.prototype, inspect.custom, { value: describe, configurable: true });
}
