import { execFile, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import postgres from 'postgres';
import { findProgram, freePort, UNPRIVILEGED, whenReady } from './processes';

/** Debian keeps the server's programs here, off the PATH, in a folder for each version. */
const DEBIAN_VERSIONS = '/usr/lib/postgresql';

/** The folder that holds `initdb` and `postgres`, if the server is installed. */
export function findPostgres(): string | undefined {
  const versions = fs.existsSync(DEBIAN_VERSIONS) ? fs.readdirSync(DEBIAN_VERSIONS) : [];
  const folders = versions.sort((a, b) => Number(b) - Number(a)).map((name) => `${DEBIAN_VERSIONS}/${name}/bin`);
  const initdb = findProgram('initdb', folders);
  return initdb && path.dirname(fs.realpathSync(initdb));
}

/** A PostgreSQL server on loopback, with its files in a temporary folder. */
export interface Postgres {
  readonly url: string;
  /** The postmaster, whose children do the work. */
  pid(): number | undefined;
  /** `immediate` is a crash: the next start recovers from the write-ahead log. */
  stop(mode?: 'fast' | 'immediate'): Promise<void>;
  /** Starts it again after `stop`, on the same port and files. */
  start(): Promise<void>;
  /** Stops it and deletes its files. */
  remove(): Promise<void>;
}

/** `settings` are lines of postgresql.conf, such as `fsync=off`. */
export async function startPostgres(settings: readonly string[] = []): Promise<Postgres> {
  const programs = findPostgres();
  if (!programs) throw new Error("PostgreSQL's server programs are not installed.");
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'sobremesa-postgres-'));
  if (UNPRIVILEGED.uid && UNPRIVILEGED.gid) fs.chownSync(folder, UNPRIVILEGED.uid, UNPRIVILEGED.gid);
  const as = { ...UNPRIVILEGED, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  const layout = ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync'];
  await promisify(execFile)(path.join(programs, 'initdb'), layout, as);

  const port = await freePort();
  const flags = [`port=${port}`, 'listen_addresses=127.0.0.1', 'unix_socket_directories=', ...settings];
  const launch = (): ReturnType<typeof whenReady> =>
    whenReady(
      spawn(path.join(programs, 'postgres'), ['-D', folder, ...flags.flatMap((flag) => ['-c', flag])], as),
      /ready to accept connections/,
    );
  let running = await launch();
  const pgCtl = path.join(programs, 'pg_ctl');
  async function stop(mode = 'fast'): Promise<void> {
    if (running.child.exitCode !== null || running.child.signalCode !== null) return;
    await promisify(execFile)(pgCtl, ['stop', '--no-wait', '-D', folder, '-m', mode], as);
    await running.exited;
  }
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    pid: () => running.child.pid,
    stop,
    async start() {
      running = await launch();
    },
    async remove() {
      await stop('immediate');
      fs.rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** Makes an empty database with a new name on a server. */
export async function createDatabase(serverUrl: string): Promise<{ url: string; drop(): Promise<void> }> {
  const name = `sobremesa_test_${randomBytes(6).toString('hex')}`;
  const run = async (command: string): Promise<void> => {
    const client = postgres(serverUrl, { max: 1 });
    await client.unsafe(command).finally(() => client.end());
  };
  await run(`create database ${name}`);
  return {
    url: Object.assign(new URL(serverUrl), { pathname: `/${name}` }).href,
    drop: () => run(`drop database ${name} with (force)`),
  };
}
