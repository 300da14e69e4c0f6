import { and, eq, sql } from 'drizzle-orm';
import { withDb } from '@/db';
import { users } from '@/db/schema';
import { statement } from '@/db/statement';

/** Who a request's cookies say it is from. The token is genuine, but its session may have been ended since. */
export interface Claim {
  readonly session: { readonly userId: string; readonly version: number } | null;
  /** The hash of the guest cookie. */
  readonly guestId: string | null;
  /** The IPv4 address or the IPv6 /64, for rate limits. */
  readonly address: string;
  /** The cookie of known-browser.ts, for the limits on passwords. */
  readonly browser?: string;
}

export interface User {
  readonly id: string;
  readonly name: string;
}

/** The signed-in user, unless a changed password or a deleted account has ended the session. */
export async function userOf({ session }: Claim): Promise<User | null> {
  if (!session) return null;
  const [user] = await withDb((db) =>
    db
      .select({ id: users.id, name: users.username })
      .from(users)
      .where(and(eq(users.id, session.userId), eq(users.sessionVersion, session.version))),
  );
  return user ?? null;
}

const selectSessionVersions = statement<{ ids: string }, { id: string; version: number }>(sql`
  select id, session_version as version
  from users where id = any(array(select json_array_elements_text(${sql.placeholder('ids')}::text::json)::uuid))
`);

/** The version that each of these users' sessions must carry. A deleted user is left out. */
export async function readSessionVersions(userIds: readonly string[]): Promise<Map<string, number>> {
  const rows = userIds.length > 0 ? await selectSessionVersions({ ids: JSON.stringify(userIds) }) : [];
  return new Map(rows.map(({ id, version }) => [id, version]));
}
