import { and, eq } from 'drizzle-orm';
import { getDb } from '@/db';
import { users } from '@/db/schema';

/** Who a request's cookies say it is from. The token is genuine, but its session may have been ended since. */
export interface Claim {
  readonly session: { readonly userId: string; readonly version: number } | null;
  /** The hash of the guest cookie. */
  readonly guestId: string | null;
  /** The network address, for rate limits. */
  readonly address: string;
}

export interface User {
  readonly id: string;
  readonly name: string;
}

/** The signed-in user, unless a changed password or a deleted account has ended the session. */
export async function userOf({ session }: Claim): Promise<User | null> {
  if (!session) return null;
  const db = await getDb();
  const [user] = await db
    .select({ id: users.id, name: users.username })
    .from(users)
    .where(and(eq(users.id, session.userId), eq(users.sessionVersion, session.version)));
  return user ?? null;
}
