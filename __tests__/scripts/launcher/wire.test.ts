import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';
import { text } from 'node:stream/consumers';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { closeStreams, eventStream, WIRE_HEADER, wires } from '@/lib/live/event-stream';
import { GatheredResponse } from '@/scripts/launcher/response';
import { offerWire } from '@/scripts/launcher/wire';

let server;
afterEach(() => {
  closeStreams();
  server.close().closeAllConnections();
});

/** Serves one stream as Next does: the headers go with the body's first piece, and a closed connection aborts it. */
async function listen(start, { headers = { accept: 'text/event-stream' }, status = 200 } = {}) {
  const served = { stop: jest.fn(), throughBody: '' };
  server = http.createServer({ ServerResponse: GatheredResponse }, async (request, response) => {
    offerWire(request, response);
    const closing = new AbortController();
    served.closed = once(response, 'close').then(() => closing.abort());
    const { body } = eventStream({ signal: closing.signal, headers: new Headers(request.headers) }, (outlet) => {
      served.outlet = outlet;
      start(outlet);
      return served.stop;
    });
    response.statusCode = status;
    for await (const piece of body) {
      if (!response.headersSent) response.flushHeaders();
      served.throughBody += piece;
      response.write(piece);
    }
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  [served.reader] = await once(http.get({ host: '127.0.0.1', port: server.address().port, headers }), 'response');
  return served;
}

test('messages from before and after the headers arrive in order, and none passes through the body', async () => {
  const served = await listen(({ send }) => ['one', 'two'].forEach(send));
  served.outlet.send('¿tres?');
  served.outlet.end();
  served.outlet.send('late');
  expect(await text(served.reader)).toBe(':\n\ndata: one\n\ndata: two\n\ndata: ¿tres?\n\n');
  expect(served.throughBody).toBe('');
});

test('a stream that ends before its headers go still delivers its message', async () => {
  const { reader } = await listen(({ send, end }) => [send('only'), end()]);
  expect(await text(reader)).toBe(':\n\ndata: only\n\n');
});

test('a message stays out of an answer that turns out to be a refusal', async () => {
  const { reader } = await listen(({ send, end }) => [send('view'), end()], { status: 503 });
  expect(await text(reader)).toBe('');
});

test('a request that made up its own wire id is served through the body', async () => {
  const served = await listen(({ send, end }) => [send('view'), end()], { headers: { [WIRE_HEADER]: 'mine' } });
  expect(await text(served.reader)).toBe(':\n\ndata: view\n\n');
  expect(served.throughBody).toBe(':\n\ndata: view\n\n');
});

test('a reader that leaves ends the stream, and its wire is forgotten', async () => {
  const { reader, closed, stop } = await listen(() => {});
  const before = wires.size;
  reader.destroy();
  await closed;
  expect([stop.mock.calls.length, wires.size]).toEqual([1, before - 1]);
});

test.each([
  ['leaves before it is served', 1, (request) => once(request.socket, 'close')],
  ['sends several at once, and leaves', 3, () => {}],
])('no wire is left behind by someone who %s', async (_who, count, delay) => {
  const [offers, before] = [[], new Set(wires.keys())];
  server = http.createServer({ ServerResponse: GatheredResponse }, (request, response) => {
    offers.push(Promise.resolve(delay(request)).then(() => offerWire(request, response)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const asking = 'GET / HTTP/1.1\r\nHost: here\r\nAccept: text/event-stream\r\n\r\n';
  net.connect(server.address().port, '127.0.0.1').end(asking.repeat(count)).resume();
  const [socket] = await once(server, 'connection');
  await once(socket, 'close');
  await Promise.all([...offers, nextTurn()]);
  expect(offers).toHaveLength(count);
  expect([...wires.keys()].filter((id) => !before.has(id))).toEqual([]);
});

const LARGE = 'x'.repeat(100_000);

test('a reader that has stalled is let go', async () => {
  const { outlet, stop } = await listen(() => {});
  for (let sent = 0; sent < 500 && stop.mock.calls.length === 0; sent++) {
    outlet.send(LARGE);
    await nextTurn();
  }
  expect(stop).toHaveBeenCalledTimes(1);
});

test('a reader that keeps up is not, however large the messages', async () => {
  const { outlet, stop, reader } = await listen(() => {});
  let received = 0;
  reader.on('data', ({ length }) => (received += length));
  for (let sent = 1; sent <= 100; sent++) {
    outlet.send(LARGE);
    while (received < sent * LARGE.length) await once(reader, 'data');
  }
  expect(stop).not.toHaveBeenCalled();
});
