/** Requests that Next would answer with a 500 and a line in the log, though the fault is the sender's. */

/** Next's own limit for a server action. No route takes more. */
export const MAX_BODY_BYTES = 1024 * 1024;

/** False for a stray % sign, or bytes that are not UTF-8. */
export function isDecodable(path: string): boolean {
  try {
    decodeURIComponent(path);
    return true;
  } catch {
    return false;
  }
}
