import type { Claim } from '@/lib/accounts/caller';
import type { Replay } from '@/lib/games/table';
import { loadHistory } from '@/lib/store/table-lists';
import { readWithKit } from './read';

/** Null until the game has revealed its seed, which only a finished competitive game does. */
export async function replayOf(claim: Claim, id: string): Promise<Replay | null> {
  const found = await readWithKit(claim, id);
  return 'refusal' in found || found.table.seed === null ? null : { ...found, ...(await loadHistory(id)) };
}
