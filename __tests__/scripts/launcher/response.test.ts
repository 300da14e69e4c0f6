import { once } from 'node:events';
import http from 'node:http';
import { GatheredResponse } from '@/scripts/launcher/response';

let server;
afterEach(() => server.close().closeAllConnections());

async function askFor(answer) {
  server = http.createServer({ ServerResponse: GatheredResponse }, (_request, response) => {
    response.flushHeaders();
    answer(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return fetch(`http://127.0.0.1:${server.address().port}`);
}

test('headers and body wait for an end that comes in the same turn', async () => {
  let unsent;
  const answer = await askFor(async (response) => {
    response.write('one ');
    await new Promise(process.nextTick);
    unsent = response.socket.writableLength;
    response.end('piece');
  });
  expect(await answer.text()).toBe('one piece');
  expect(unsent).toBeGreaterThan('HTTP/1.1 200 OK'.length);
});

test('a stream that stays open is not held back', async () => {
  const answer = await askFor((response) => response.write('first'));
  const { value } = await answer.body.getReader().read();
  expect(Buffer.from(value).toString()).toBe('first');
});

test('a writer that waits for room is given it', async () => {
  const large = 'x'.repeat(1_000_000);
  let hadRoom;
  const answer = await askFor((response) => {
    hadRoom = response.write(large);
    response.once('drain', () => response.end('end'));
  });
  expect(await answer.text()).toHaveLength(large.length + 'end'.length);
  expect(hadRoom).toBe(false);
});
