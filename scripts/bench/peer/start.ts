import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { MAX_SEATS } from '@/lib/games/rummy/rules';
import { createDatabase } from '../../harness/postgres';
import { freePort, whenReady } from '../../harness/processes';
import type { Contender, Match, OnView } from '../contender';
import type { Script } from '../script';
import { load, PEER_FOLDER, type Socket } from './packages';

const PACKAGES = path.join(PEER_FOLDER, 'node_modules');
const BUNDLE = path.join(PACKAGES, '.cache', 'server.cjs');

/** Installs the peer's packages if they are missing, and compiles its server with today's rules. */
export function preparePeer(): void {
  if (!fs.existsSync(path.join(PACKAGES, '.package-lock.json'))) {
    execFileSync('npm', ['ci', '--ignore-scripts', '--prefix=.'], { cwd: PEER_FOLDER, stdio: ['ignore', 2, 2] });
  }
  buildSync({ entryPoints: [path.join(PEER_FOLDER, 'server.ts')], outfile: BUNDLE, bundle: true, platform: 'node' });
}

async function post<Answer>(url: string, body: object): Promise<Answer> {
  const headers = { 'Content-Type': 'application/json' };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return (await response.json()) as Answer;
}

/** Speaks the framework's own protocol over a WebSocket, without the cost of its client. */
async function open(url: string, script: Script, onView: OnView): Promise<Match> {
  const lobby = `${url}/games/rummy`;
  const setup = { numPlayers: MAX_SEATS, setupData: script.seed };
  const { matchID } = await post<{ matchID: string }>(`${lobby}/create`, setup);
  const seats: { socket: Socket; credentials: string }[] = [];
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    const playerID = String(seat);
    const joined = await post<{ playerCredentials: string }>(`${lobby}/${matchID}/join`, {
      playerID,
      playerName: `Player ${seat}`,
    });
    seats.push({
      socket: load('socket.io-client').io(`${url}/rummy`, { transports: ['websocket'], forceNew: true }),
      credentials: joined.playerCredentials,
    });
  }
  for (const [seat, { socket, credentials }] of seats.entries()) {
    socket.on('update', (_match, state) => onView(seat, state._stateID));
    socket.emit('sync', matchID, String(seat), credentials, MAX_SEATS);
    // It sends the list of who is connected once it has begun to tell this socket of moves.
    await new Promise<void>((resolve) => socket.on('matchData', resolve));
    onView(seat, 0);
  }
  return {
    async send({ seat, move }, index) {
      const { socket, credentials } = seats[seat];
      const payload = { type: 'play', args: [move], playerID: String(seat), credentials };
      socket.emit('update', { type: 'MAKE_MOVE', payload }, index, matchID, String(seat));
    },
    close: () => seats.forEach(({ socket }) => socket.close()),
  };
}

export async function startPeer(serverUrl: string): Promise<Contender> {
  const database = await createDatabase(serverUrl);
  const port = await freePort();
  const env = { NODE_ENV: 'production' as const, DATABASE_URL: database.url, PORT: String(port) };
  const running = await whenReady(spawn(process.execPath, [BUNDLE], { env }), /The peer is ready/);
  return {
    pids: [running.child.pid ?? 0],
    open: (script, onView) => open(`http://127.0.0.1:${port}`, script, onView),
    async stop() {
      await running.end('SIGKILL');
      await database.drop();
    },
  };
}
