import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { startFunction } from './functions';
import { routerOf } from './routes';

const TYPES = { '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml', '.json': 'application/json' };

/** Functions take it that the site has HTTPS: an action that redirects fetches the next page from it. */
function makeCertificate(folder: string) {
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => path.join(folder, name));
  const request = 'req -x509 -nodes -newkey rsa:2048 -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'pipe' });
  return { file: cert, key: fs.readFileSync(key), cert: fs.readFileSync(cert) };
}

/** Serves a build as Vercel does: static files itself, and each function from a process that starts when needed. */
export async function deploy(build, env) {
  const route = routerOf(build.output);
  const { file, key, cert } = makeCertificate(build.folder);
  const settings = { ...env, VERCEL: '1', NODE_EXTRA_CA_CERTS: file };
  const starting = new Map<string, ReturnType<typeof startFunction>>();
  /** Every request so far, with the functions that it ran. */
  const requests: { url: string; functions: string[]; status?: number }[] = [];
  const failures = [];
  const instances = () => Promise.all(starting.values());

  async function invoke(name: string, options: http.RequestOptions) {
    if (!starting.has(name)) starting.set(name, startFunction(build, name, settings));
    const port = (await starting.get(name)).invoke();
    return http.request({ host: '127.0.0.1', port, agent: false, ...options });
  }

  /** Middleware's answer says which headers to give the request, and the rest are for the response. */
  async function runMiddleware(name: string, url: string, headers, answerHeaders) {
    const [answer] = await once((await invoke(name, { path: url, headers })).end(), 'response');
    if (!answer.resume().headers['x-middleware-next']) throw new Error(`Middleware answered ${answer.statusCode}`);
    for (const [header, value] of Object.entries(answer.headers)) {
      if (header.startsWith('x-middleware-request-')) headers[header.slice('x-middleware-request-'.length)] = value;
      else if (!/^(x-middleware-|connection|date|transfer-encoding)/.test(header)) answerHeaders[header] = value;
    }
  }

  async function serve(request: http.IncomingMessage, response: http.ServerResponse) {
    const body = await buffer(request).catch(() => null);
    // The browser left before it had finished asking.
    if (!body) return;
    const url = new URL(request.url, 'http://site');
    const forwarded = { 'x-forwarded-for': '127.0.0.1', 'x-forwarded-host': request.headers.host };
    const headers = { ...request.headers, ...forwarded, 'x-forwarded-proto': 'https', connection: 'close' };
    const way = route(url, headers);
    const record = { url: request.url, functions: [way.middleware, way.func].filter(Boolean) };
    requests.push(record);
    if (way.middleware) await runMiddleware(way.middleware, request.url, headers, way.headers);
    if (way.file) {
      const type = TYPES[path.extname(way.file)] ?? 'application/octet-stream';
      response.writeHead((record.status = way.status ?? 200), { 'content-type': type, ...way.headers });
      return fs.createReadStream(way.file).pipe(response);
    }
    const onward = await invoke(way.func, {
      method: request.method,
      path: url.pathname + (way.query.size ? `?${way.query}` : ''),
      headers: { ...headers, 'x-matched-path': way.pathname },
    });
    onward.on('error', () => response.destroy());
    onward.on('response', (answer) => {
      response
        .writeHead((record.status = way.status ?? answer.statusCode), { ...way.headers, ...answer.headers })
        .flushHeaders();
      answer.on('error', () => response.destroy()).pipe(response);
      // Only a function that asks for it learns that the browser has gone.
      const config = path.join(build.output, 'functions', `${way.func}.func`, '.vc-config.json');
      const { supportsCancellation } = JSON.parse(fs.readFileSync(config, 'utf8'));
      const onGone = () => (supportsCancellation ? onward.destroy() : answer.unpipe(response).resume());
      if (response.destroyed) onGone();
      else response.on('close', onGone);
    });
    onward.end(body);
  }

  const server = https.createServer({ key, cert }, (request, response) =>
    serve(request, response).catch((error) => {
      failures.push(`${request.url}: ${error.stack}`);
      response.destroy();
    }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `https://127.0.0.1:${server.address().port}`,
    requests,
    instances,
    /** Server errors, and anything that a function has printed. */
    faults: async () => [
      ...failures,
      ...requests.flatMap(({ url, status }) => (status >= 500 ? `${url}: ${status}` : [])),
      ...(await instances()).flatMap(({ output }) => output() || []),
    ],
    async remove() {
      server.close().closeAllConnections();
      await Promise.allSettled([...starting.values()].map(async (instance) => (await instance).remove()));
    },
  };
}
