/** The ways in which a process is asked to stop: by a program, by Ctrl+C, by its terminal closing, or by Ctrl+Break. */
const SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP', 'SIGBREAK'];

/**
 * Calls `stop` whenever this process is asked to stop. Returns the way to stop listening.
 * @param {() => void} stop
 */
export function onStop(stop) {
  for (const signal of SIGNALS) process.on(signal, stop);
  return () => SIGNALS.forEach((signal) => process.off(signal, stop));
}

/**
 * Elsewhere an orphan gets a new parent. On Windows it keeps the id of the dead one.
 * @param {number} parent
 */
function hasLost(parent) {
  try {
    process.kill(parent, 0);
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === 'ESRCH') return true;
  }
  return process.ppid !== parent;
}

/**
 * npm starts a script through a shell, which dies of a SIGTERM without passing it on. So a process that npm has
 * started takes the loss of its parent as that signal.
 */
export function endWithParent() {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (!hasLost(parent)) return;
    clearInterval(watch);
    // On Windows a signal that is really sent kills at once, so whoever listens for it is called instead.
    if (!process.emit('SIGTERM', 'SIGTERM')) process.kill(process.pid, 'SIGTERM');
  }, 100).unref();
}
