import { once } from 'node:events';
import { IncomingMessage } from 'node:http';
import { Socket } from 'node:net';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { screen } from '@/scripts/launcher/screening';

test('a screened request can be read whole, and then keeps no hold on its readers', async () => {
  const sent = { method: 'POST', url: '/rummy', headers: { 'next-action': 'id' }, complete: true };
  const request = Object.assign(new IncomingMessage(new Socket()), sent);
  request.push('[{"move":1}]');
  request.push(null);
  const screened = await screen(request);
  const reader = new PassThrough();
  const [body] = await Promise.all([text(reader), pipeline(screened, reader), once(screened, 'close')]);
  expect(body).toBe('[{"move":1}]');
  expect(screened.eventNames()).toEqual([]);
});
