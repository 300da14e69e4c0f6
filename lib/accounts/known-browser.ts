/**
 * The cookie by which a browser shows that it has signed in to an account before. It grants nothing but tries of its
 * own at the password, which nobody else can use up. It is a random id and a signed mark for each account, newest
 * first, joined by dots, and it names no account.
 */
import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { authSecret } from './secret';

/** A classroom's computer sees a whole class. */
const MAX_MARKS = 40;
const COOKIE = new RegExp(`^[\\w-]{16}(\\.\\d{1,9}~[\\w-]{16}){1,${MAX_MARKS}}$`);

/** An account, and which of its passwords was given. */
export interface SignedIn {
  readonly id: string;
  readonly sessionVersion: number;
}

const partsOf = (cookie = ''): string[] => (COOKIE.test(cookie) ? cookie.split('.') : []);

function markOf(browserId: string, userId: string, version: string): string {
  const signature = createHmac('sha256', authSecret()).update(`known browser ${browserId} ${userId} ${version}`);
  return `${version}~${signature.digest('base64url').slice(0, 16)}`;
}

const isMarkOf = (browserId: string, userId: string, mark: string): boolean =>
  timingSafeEqual(Buffer.from(mark), Buffer.from(markOf(browserId, userId, mark.split('~')[0])));

/** The cookie, once this account has signed in. */
export function withMark(cookie: string | undefined, { id, sessionVersion }: SignedIn): string {
  const [browserId = randomBytes(12).toString('base64url'), ...marks] = partsOf(cookie);
  const others = marks.filter((mark) => !isMarkOf(browserId, id, mark)).slice(0, MAX_MARKS - 1);
  return [browserId, markOf(browserId, id, String(sessionVersion)), ...others].join('.');
}

/**
 * The name under which this browser's tries at an account are counted, or null if it is a stranger there. Those that
 * knew only an earlier password share one, so that whoever stole it can't have laid in a store of cookies.
 */
export function knownAs(cookie: string | undefined, { id, sessionVersion }: SignedIn): string | null {
  const [browserId, ...marks] = partsOf(cookie);
  const mark = marks.find((each) => isMarkOf(browserId, id, each));
  if (!mark) return null;
  return mark.startsWith(`${sessionVersion}~`) ? browserId : 'from before';
}
