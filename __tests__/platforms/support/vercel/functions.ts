import { fork } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';

/** Fills a folder with the files that a function lists, and no others. */
function unpack(checkout: string, func: string, folder: string) {
  const { handler, filePathMap } = JSON.parse(fs.readFileSync(path.join(func, '.vc-config.json'), 'utf8'));
  if (fs.existsSync(folder)) return handler;
  fs.cpSync(func, folder, { recursive: true });
  for (const [name, source] of Object.entries<string>(filePathMap)) {
    const [from, to] = [path.join(checkout, source), path.join(folder, name)];
    fs.mkdirSync(path.dirname(to), { recursive: true });
    if (fs.lstatSync(from).isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(from), to);
    else fs.linkSync(from, to);
  }
  return handler;
}

/** One instance of a function. As on Vercel, it is frozen as soon as it has nothing to do, until its next request. */
export async function startFunction(build, name: string, env) {
  const folder = path.join(build.folder, 'functions', encodeURIComponent(name).replaceAll('%', '_'));
  const handler = unpack(build.checkout, fs.realpathSync(path.join(build.output, 'functions', `${name}.func`)), folder);
  const child = fork(
    path.join(__dirname, 'function-host.mjs'),
    [handler, name === '/_middleware' ? 'middleware' : ''],
    {
      cwd: folder,
      env,
      execPath: build.node,
      execArgv: [],
      silent: true,
    },
  );
  let [output, invocations, cpuSeconds, isIdle] = ['', 0, 0, false];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  const exited = once(child, 'close');
  const [{ port }] = await Promise.race([once(child, 'message'), exited.then(() => Promise.reject(new Error(output)))]);
  child.on('message', ({ served, cpu }) => {
    cpuSeconds = (cpu.user + cpu.system) / 1e6;
    isIdle = served === invocations;
    if (isIdle) child.kill('SIGSTOP');
  });
  return {
    name,
    output: () => output,
    cpuSeconds: () => cpuSeconds,
    isIdle: () => isIdle,
    /** Wakes it for one request, and gives the port to send that to. */
    invoke() {
      invocations++;
      isIdle = false;
      child.kill('SIGCONT');
      return port;
    },
    /** Freezes it even in the middle of a request. */
    freeze: () => child.kill('SIGSTOP'),
    thaw: () => isIdle || child.kill('SIGCONT'),
    async remove() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}
