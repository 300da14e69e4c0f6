import type { Answer, TableRefusal } from '@/lib/games/table';
import type { Changed } from './commit';
import { type Caller, maySee } from './seats';
import { viewOf } from './view';

export function refusedOutright(refusal: TableRefusal): Answer {
  return { table: null, refusal };
}

export function answerFor(caller: Caller, { table, refusal }: Changed): Answer {
  if (table && !maySee(table, caller)) return refusedOutright('sign-in-needed');
  return { table: table && viewOf(table, caller), refusal };
}
