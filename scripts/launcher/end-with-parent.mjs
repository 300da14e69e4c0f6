/**
 * npm starts a script through a shell, which dies of a SIGTERM without passing it on. So a process that npm has
 * started takes the loss of its parent as that signal.
 */
export function endWithParent() {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 100).unref();
}
