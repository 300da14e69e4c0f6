import type { User } from '@/lib/accounts/caller';
import { LEADERBOARD_LENGTH, type Profile, RECENT_GAMES, type Standing } from '@/lib/games/records';
import { loadLeaders, loadPastGames, loadTallies } from '@/lib/store/records';

/** Null if the account has just been deleted. */
export async function profileOf(user: User): Promise<Profile | null> {
  const [tallies, recent] = await Promise.all([loadTallies(user.id), loadPastGames(user.id, RECENT_GAMES)]);
  return tallies && { name: user.name, ...tallies, recent };
}

export async function leaderboardFor(viewer: User | null): Promise<Standing[]> {
  const leaders = await loadLeaders(LEADERBOARD_LENGTH);
  return leaders.map(({ userId, name, wins, games }) => ({
    rank: 1 + leaders.findIndex((other) => other.wins === wins && other.games === games),
    name,
    wins,
    games,
    isMe: userId === viewer?.id,
  }));
}
