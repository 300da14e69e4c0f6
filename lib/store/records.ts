/** What finished games add up to. Each list reads the first entries of one index, however many games there are. */
import { and, asc, desc, eq, inArray, isNotNull, sql } from 'drizzle-orm';
import { withDb } from '@/db';
import { games, players, users } from '@/db/schema';
import type { PastGame, Tally } from '@/lib/games/records';

interface Leader extends Tally {
  readonly userId: string;
  readonly name: string;
}

/** Most wins first, then fewest games: the order of the index `users_leaderboard`. */
export async function loadLeaders(limit: number): Promise<Leader[]> {
  return withDb((db) =>
    db
      .select({ userId: users.id, name: users.username, wins: users.rankedWins, games: users.rankedMatches })
      .from(users)
      // A literal, because a prepared plan can't tell that a parameter meets the partial index's condition.
      .where(sql`${users.rankedMatches} > 0`)
      .orderBy(desc(users.rankedWins), asc(users.rankedMatches), asc(users.id))
      .limit(limit),
  );
}

export async function loadTallies(userId: string): Promise<{ all: Tally; ranked: Tally } | null> {
  const [tallies] = await withDb((db) =>
    db
      .select({
        all: { wins: users.wins, games: users.playedMatches },
        ranked: { wins: users.rankedWins, games: users.rankedMatches },
      })
      .from(users)
      .where(eq(users.id, userId)),
  );
  return tallies ?? null;
}

/** A user's finished competitive games, in the order of the index `players_by_user`: the last one joined comes first. */
export async function loadPastGames(userId: string, limit: number): Promise<PastGame[]> {
  const own = await withDb((db) =>
    db
      .select({
        id: games.id,
        kind: games.kind,
        finishedAt: games.updatedAt,
        seat: players.number,
        place: sql<number>`${players.place}`,
        wasHeld: players.isHeld,
      })
      .from(players)
      .innerJoin(games, eq(games.id, players.gameId))
      .where(and(eq(players.userId, userId), isNotNull(players.place), games.isCompetitive))
      .orderBy(desc(players.joinedAt))
      .limit(limit),
  );
  if (own.length === 0) return [];

  const ids = own.map((game) => game.id);
  const seats = await withDb((db) =>
    db
      .select({ gameId: players.gameId, name: players.name, bot: players.bot })
      .from(players)
      .where(inArray(players.gameId, ids))
      .orderBy(players.number),
  );
  return own.map((game) => ({
    ...game,
    finishedAt: game.finishedAt.getTime(),
    seats: seats.filter((seat) => seat.gameId === game.id).map(({ name, bot }) => ({ name, bot })),
  }));
}
