/** The peer's packages are installed here and not in the project, so these are the types of the little that is used. */
import { createRequire } from 'node:module';
import path from 'node:path';

export const PEER_FOLDER = path.resolve('scripts/bench/peer');

export interface Socket {
  on(event: 'matchData', listener: () => void): void;
  on(event: 'update', listener: (matchId: string, state: { readonly _stateID: number }) => void): void;
  emit(event: 'sync' | 'update', ...values: unknown[]): void;
  close(): void;
}

interface Packages {
  'boardgame.io/server': {
    Server(settings: object): { run(settings: { port: { port: number; host: string } }): Promise<unknown> };
  };
  'boardgame.io/core': { readonly INVALID_MOVE: string };
  'bgio-postgres': { PostgresStore: new (url: string, settings: object) => object };
  immer: { original<Value>(draft: Value): Value };
  'socket.io-client': { io(url: string, settings: object): Socket };
}

export function load<Name extends keyof Packages>(name: Name): Packages[Name] {
  return createRequire(path.join(PEER_FOLDER, 'package.json'))(name) as Packages[Name];
}
