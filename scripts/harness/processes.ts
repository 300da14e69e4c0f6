import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';

export const IS_WINDOWS = process.platform === 'win32';

export function programIn(folder: string, name: string): string | undefined {
  const file = path.resolve(folder, IS_WINDOWS ? `${name}.exe` : name);
  return fs.existsSync(file) ? file : undefined;
}

/** Finds a program on the PATH, or else in the given folders. */
export function findProgram(name: string, otherFolders: readonly string[] = []): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(path.delimiter), ...otherFolders];
  return folders.map((folder) => programIn(folder, name)).find(Boolean);
}

/** The program and arguments that run npm. On Windows it is a batch file, which only the shell can start. */
export function npmCommand(...args: string[]): [program: string, args: string[]] {
  return IS_WINDOWS ? ['cmd.exe', ['/c', 'npm', ...args]] : ['npm', args];
}

export async function freePort(): Promise<number> {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as net.AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** PostgreSQL and PgBouncer refuse to run as root, and the site should not need to: root runs them as nobody. */
export const UNPRIVILEGED: { readonly uid?: number; readonly gid?: number } =
  process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

export interface Running {
  readonly child: ChildProcess;
  /** All that it has printed so far. */
  output(): string;
  /** The exit code, or null if a signal ended it. */
  readonly exited: Promise<number | null>;
  /** Sends a signal and waits for the exit. On Windows, every signal kills. */
  end(signal: NodeJS.Signals): Promise<number | null>;
}

/** Waits until a child prints that it is ready, and fails with its output if it exits first. */
export async function whenReady(child: ChildProcess, ready: RegExp): Promise<Running> {
  let output = '';
  const exited = new Promise<number | null>((resolve) => child.once('exit', resolve));
  await new Promise<void>((resolve, reject) => {
    let isReady = false;
    const hear = (chunk: Buffer): void => {
      output += chunk.toString();
      isReady ||= ready.test(output);
      if (isReady) resolve();
    };
    child.stdout?.on('data', hear);
    child.stderr?.on('data', hear);
    child.once('error', reject);
    child.once('close', (code) => reject(new Error(`${child.spawnargs.join(' ')} exited with ${code}:\n${output}`)));
  });
  return {
    child,
    output: () => output,
    exited,
    end(signal) {
      child.kill(signal);
      return exited;
    },
  };
}
