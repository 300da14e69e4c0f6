/**
 * What Vercel runs a function in: serves the handler of the current folder on loopback, and tells its parent whenever
 * no request is open and nothing that was handed to `waitUntil` is pending.
 */
import http from 'node:http';
import { createRequire } from 'node:module';
import path from 'node:path';

const [file, kind] = process.argv.slice(2);
let [pending, served] = [0, 0];

function waitUntil(promise) {
  pending++;
  promise.finally(() => setImmediate(() => --pending === 0 && process.send({ served, cpu: process.cpuUsage() })));
}
globalThis[Symbol.for('@vercel/request-context')] = { get: () => ({ waitUntil }) };
const handler = createRequire(import.meta.url)(path.resolve(file));

/** Middleware takes a web request, and ours answers with headers alone. */
async function serveMiddleware({ url, method, headers }, response) {
  const answer = await handler(new Request(`https://${headers.host}${url}`, { method, headers }));
  response.writeHead(answer.status, Object.fromEntries(answer.headers)).end();
}

const server = http.createServer(kind === 'middleware' ? serveMiddleware : handler);
// Each request comes on a connection of its own.
server.on('connection', (socket) => {
  served++;
  waitUntil(new Promise((resolve) => socket.on('close', resolve)));
});
server.listen(0, '127.0.0.1', () => process.send({ port: server.address().port }));
process.on('disconnect', () => process.exit());
