import { once } from 'node:events';
import http from 'node:http';

const BODY_LIMIT = 4_500_000;

/**
 * What Vercel puts in front of the site. Each kind of request goes to the processes in turn, a body over 4.5 MB is
 * refused, and with `cutStreamsAfterMs` no stream lives longer than that.
 */
export async function startProxy(ports: number[], { cutStreamsAfterMs = 0 } = {}) {
  const counts = { actions: 0, streams: 0, others: 0, openStreams: 0, cuts: 0 };

  function watchStream(response: http.ServerResponse) {
    counts.openStreams++;
    response.on('close', () => counts.openStreams--);
    if (!cutStreamsAfterMs) return;
    const cut = setTimeout(() => {
      counts.cuts++;
      response.destroy();
    }, cutStreamsAfterMs);
    response.on('close', () => clearTimeout(cut));
  }

  const server = http.createServer((request, response) => {
    const { method, url, headers } = request;
    if (Number(headers['content-length']) > BODY_LIMIT) return response.writeHead(413).end();
    const kind = headers['next-action'] ? 'actions' : headers.accept === 'text/event-stream' ? 'streams' : 'others';
    const port = ports[counts[kind]++ % ports.length];
    const onward = http.request({ host: '127.0.0.1', port, method, path: url, headers, agent: false }, (answer) => {
      response.writeHead(answer.statusCode, answer.headers).flushHeaders();
      answer.on('error', () => response.destroy()).pipe(response);
      if (answer.headers['content-type']?.startsWith('text/event-stream')) watchStream(response);
    });
    onward.on('error', () => response.destroy());
    response.on('close', () => onward.destroy());
    request.pipe(onward);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    counts,
    remove() {
      server.close().closeAllConnections();
    },
  };
}
