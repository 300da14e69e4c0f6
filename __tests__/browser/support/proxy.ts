import { once } from 'node:events';
import http from 'node:http';

/**
 * What Vercel puts in front of the site. Each kind of request goes in turn to the `ports`, which may change, and with
 * `cutStreamsAfterMs` no stream lives longer than that.
 */
export async function startProxy(ports: number[], { cutStreamsAfterMs = 0 } = {}) {
  const counts = { actions: 0, streams: 0, others: 0, cuts: 0 };

  function watchStream(response: http.ServerResponse) {
    if (!cutStreamsAfterMs) return;
    const cut = setTimeout(() => {
      counts.cuts++;
      response.destroy();
    }, cutStreamsAfterMs);
    response.on('close', () => clearTimeout(cut));
  }

  const server = http.createServer((request, response) => {
    const { method, url, headers } = request;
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
