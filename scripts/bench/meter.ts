/** CPU time and memory of other processes, as Linux counts them. */
import fs from 'node:fs';

const MS_PER_TICK = 10;

/** The fields of /proc/PID/stat after the program's name. A process that has just gone has none. */
function statOf(pid: number | string): number[] {
  try {
    const line = fs.readFileSync(`/proc/${pid}/stat`, 'utf8');
    return line
      .slice(line.lastIndexOf(')') + 2)
      .split(' ')
      .map(Number);
  } catch {
    return [];
  }
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** The CPU time so far of these processes and their children, running or ended, in milliseconds. */
export function cpuMsOf(pids: readonly number[]): number {
  const all = fs
    .readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => ({ pid: Number(pid), stat: statOf(pid) }));
  const family = all.filter(({ pid, stat }) => pids.includes(pid) || pids.includes(stat[1]));
  return MS_PER_TICK * sum(family.flatMap(({ stat }) => stat.slice(11, 15)));
}

/** The most memory that a process has had resident, in megabytes. */
export function peakMegabytesOf(pid: number): number {
  return Number(/VmHWM:\s*(\d+)/.exec(fs.readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}
