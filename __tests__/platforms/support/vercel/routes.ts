/** Follows the routes in a build's config.json, as far as this site uses them. */
import fs from 'node:fs';
import path from 'node:path';

/** The routes under each `handle`. Those before the first are under `start`. */
function phasesOf(output: string) {
  const phases = { start: [] };
  let phase = phases.start;
  for (const route of JSON.parse(fs.readFileSync(path.join(output, 'config.json'), 'utf8')).routes) {
    if (route.handle) phase = phases[route.handle] = [];
    else phase.push(route);
  }
  return phases;
}

/** What a route captures from a request, by number and by name, or null if it doesn't apply. */
function match({ src, has = [], missing = [] }, pathname: string, headers) {
  const matchHeader = ({ key, value = '.*' }) => key in headers && new RegExp(`^${value}$`).exec(headers[key]);
  const found = [new RegExp(`^${src}$`).exec(pathname), ...has.map(matchHeader)];
  if (!found.every(Boolean) || missing.some(matchHeader)) return null;
  return Object.assign({ ...found[0] }, ...found.map(({ groups }) => groups));
}

export function routerOf(output: string) {
  const phases = phasesOf(output);

  function targetAt(pathname: string) {
    const name = pathname === '/' ? '/index' : decodeURIComponent(pathname);
    const file = path.join(output, 'static', name);
    if (fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return { file };
    return fs.existsSync(path.join(output, 'functions', `${name}.func`)) ? { func: name } : null;
  }

  /** Gives the `file` or `func` that answers, with the `middleware` to run first and what the routes add. */
  return (url: URL, headers) => {
    const way = { pathname: url.pathname, query: new URLSearchParams(url.search), headers: {} };
    function follow(phase: string) {
      for (const route of phases[phase]) {
        const captured = match(route, way.pathname, headers);
        if (!captured) continue;
        const fill = (text) => text.replace(/\$(\d|[a-z]\w*)/gi, (_, name) => captured[name] ?? '');
        for (const [name, value] of Object.entries(route.headers ?? {})) way.headers[name.toLowerCase()] = fill(value);
        way.middleware ??= route.middlewarePath;
        way.status ??= route.status;
        if (route.dest) {
          const [pathname, query] = fill(route.dest).split('?');
          way.pathname = pathname;
          for (const [name, value] of new URLSearchParams(query)) way.query.set(name, value);
        }
        if (!route.continue) break;
      }
      return targetAt(way.pathname);
    }
    for (const phase of ['start', 'miss', 'filesystem', 'rewrite', 'miss', 'error']) {
      const target = follow(phase);
      if (!target) continue;
      follow('hit');
      return { ...way, ...target };
    }
    throw new Error(`No route for ${url.pathname}`);
  };
}
