import { type ChildProcess, spawn } from 'node:child_process';
import path from 'node:path';
import { freePort, IS_WINDOWS, whenReady } from './processes';

export interface AppOptions {
  /** `DATABASE_URL` or `SOBREMESA_DATA`, and any other setting. The caller's own settings are never passed on. */
  readonly env: Readonly<Record<string, string>>;
  readonly port?: number;
  /** The `sobremesa` command to run. By default this checkout's, which `npm run build` makes. */
  readonly bin?: string;
  readonly args?: readonly string[];
  readonly nodeArguments?: readonly string[];
  readonly cwd?: string;
  readonly user?: { readonly uid?: number; readonly gid?: number };
}

/** The production site in a process of its own, on loopback. It can be stopped and started again on the same port. */
export interface App {
  readonly url: string;
  readonly port: number;
  /** The current process, which has an IPC channel. */
  process(): ChildProcess;
  /** All that the current process has printed. */
  output(): string;
  /** Asks it to stop, by SIGTERM where there is one. Gives the exit code. */
  stop(): Promise<number | null>;
  /** SIGKILL. */
  kill(): Promise<void>;
  /** Starts it again after `stop` or `kill`. */
  start(): Promise<void>;
}

/** An empty setting counts as given, so a developer's own `.env` can't point a throwaway site at real data. */
export const NO_SETTINGS = {
  DATABASE_URL: '',
  POSTGRES_URL: '',
  DATABASE_URL_UNPOOLED: '',
  POSTGRES_URL_NON_POOLING: '',
  AUTH_SECRET: '',
  AUTH_URL: '',
  SOBREMESA_TRUST_PROXY: '',
  SMTP_URL: '',
};

/** A test that dies leaves no server behind, and on Windows this stands in for the signal. */
const STOP_WHEN_LEFT = `data:text/javascript,process.on('disconnect', () => process.emit('SIGTERM') || process.exit(1))`;

export async function startApp(options: AppOptions): Promise<App> {
  const port = options.port ?? (await freePort());
  const bin = options.bin ?? path.resolve('dist/sobremesa.mjs');
  const launch = (): ReturnType<typeof whenReady> =>
    whenReady(
      spawn(
        process.execPath,
        [...(options.nodeArguments ?? []), '--import', STOP_WHEN_LEFT, bin, ...(options.args ?? [])],
        {
          cwd: options.cwd,
          env: { NODE_ENV: 'production', PATH: process.env.PATH, ...NO_SETTINGS, PORT: String(port), ...options.env },
          stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
          serialization: 'advanced',
          ...options.user,
        },
      ),
      /Sobremesa is ready/,
    );
  let running = await launch();
  return {
    url: `http://127.0.0.1:${port}`,
    port,
    process: () => running.child,
    output: () => running.output(),
    stop() {
      if (!IS_WINDOWS) return running.end('SIGTERM');
      if (running.child.connected) running.child.disconnect();
      return running.exited;
    },
    async kill() {
      await running.end('SIGKILL');
    },
    async start() {
      running = await launch();
    },
  };
}
