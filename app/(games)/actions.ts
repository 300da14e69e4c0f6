'use server';

import { currentClaim, currentClaimAsGuest } from '@/lib/accounts/request';
import type {
  AnswerText,
  CommandRequest,
  CreateAnswer,
  CreateRequest,
  MoveRequest,
  SayRequest,
} from '@/lib/games/table';
import { command } from '@/lib/tables/command';
import { create } from '@/lib/tables/create';
import { play } from '@/lib/tables/play';
import { say } from '@/lib/tables/presence';
import { sweepIfDue } from '@/lib/tables/sweep';
import { afterAnswer, serving } from './serving';

// The types say what our own pages send. The table service parses each request all the same.

export async function createTable(request: CreateRequest): Promise<CreateAnswer> {
  afterAnswer(sweepIfDue);
  return serving('Creating a table', null, async () => create(await currentClaimAsGuest(), request));
}

export async function playMove(request: MoveRequest): Promise<AnswerText> {
  return JSON.stringify(await serving('A move', request?.tableId, async () => play(await currentClaim(), request)));
}

export async function sendCommand(request: CommandRequest): Promise<AnswerText> {
  const claiming = request?.command?.type === 'join' ? currentClaimAsGuest : currentClaim;
  return JSON.stringify(await serving('A command', request?.tableId, async () => command(await claiming(), request)));
}

export async function sayPhrase(request: SayRequest): Promise<AnswerText> {
  return JSON.stringify(await serving('A phrase', request?.tableId, async () => say(await currentClaim(), request)));
}
