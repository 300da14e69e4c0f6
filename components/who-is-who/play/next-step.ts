import { isDuel } from '@/lib/games/who-is-who/board';
import type { View } from '@/lib/games/who-is-who/types';

type Step = 'watching' | 'naming' | 'nameLast' | 'turnDown' | 'wait' | 'first' | 'easyOn' | 'askNext' | 'askAgain';

/** What the screen tells the player to do now. */
export function nextStep(view: View, isNaming: boolean): Step {
  if (view.seat === null) return 'watching';
  const { answers, standing, isEasy, hasTurnedSinceAsking } = view.boards[view.seat];
  const isOnTurn = view.turn.seat === view.seat;
  if (isNaming) return 'naming';
  if (isDuel(view) && standing.length === 1) return isOnTurn ? 'nameLast' : 'wait';
  if (answers.length > 0 && !isEasy && !(hasTurnedSinceAsking && isOnTurn)) return 'turnDown';
  if (!isOnTurn) return 'wait';
  if (answers.length === 0) return isEasy ? 'easyOn' : 'first';
  return isEasy ? 'askNext' : 'askAgain';
}
