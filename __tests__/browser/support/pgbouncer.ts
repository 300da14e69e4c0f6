import { spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { findProgram, freePort, UNPRIVILEGED, whenReady } from '@/scripts/harness/processes';

export const findPgBouncer = () => findProgram('pgbouncer', ['/usr/sbin']);

/** A real pooler in transaction mode, which hands each transaction to the next of its sessions. */
export async function startPgBouncer(databaseUrl: string) {
  const { hostname, port: serverPort, pathname, username, password } = new URL(databaseUrl);
  const port = await freePort();
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'sobremesa-pgbouncer-'));
  fs.chmodSync(folder, 0o755);
  const server = `host=${hostname} port=${serverPort || 5432} dbname=${pathname.slice(1)} user=${username}`;
  const settings = [
    '[databases]',
    `pooled = ${server} ${password && `password=${decodeURIComponent(password)}`}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
    'default_pool_size = 4',
    'server_round_robin = 1',
  ];
  fs.writeFileSync(path.join(folder, 'pgbouncer.ini'), settings.join('\n'));
  const child = spawn(findPgBouncer(), ['pgbouncer.ini'], { cwd: folder, ...UNPRIVILEGED });
  const running = await whenReady(child, /process up/);
  return {
    // Nothing in this address says that it is a pooler's.
    url: `postgres://${username}@127.0.0.1:${port}/pooled`,
    async remove() {
      await running.end('SIGQUIT');
      fs.rmSync(folder, { recursive: true });
    },
  };
}
