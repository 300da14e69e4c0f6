import { closeStreams, eventStream, openStreams } from '@/lib/live/event-stream';

beforeEach(() => jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask'] }));
afterEach(() => jest.useRealTimers());

function open() {
  const [request, stop] = [new AbortController(), jest.fn()];
  let outlet;
  const response = eventStream({ signal: request.signal, headers: new Headers() }, (given) => {
    outlet = given;
    return stop;
  });
  return { response, outlet, request, stop };
}

test('a stream begins with a comment, pings while quiet, and ends itself before a host would stop it', async () => {
  const { response, outlet, stop } = open();
  outlet.send('{"version":1}');
  jest.advanceTimersByTime(299_000);
  expect(stop).toHaveBeenCalledTimes(1);
  expect(await response.text()).toMatch(/^:\n\ndata: {"version":1}\n\n(event: ping\ndata:\n\n)+$/);
});

test.each([
  ['the request is aborted', ({ request }) => request.abort()],
  ['the reader cancels', ({ response }) => response.body.cancel()],
  ['the server shuts down', closeStreams],
  ['the reader has stalled', ({ outlet }) => Array.from({ length: 100 }, () => outlet.send('more'))],
])('it lets go of everything when %s', async (_when, end) => {
  const stream = open();
  await end(stream);
  expect(stream.stop).toHaveBeenCalledTimes(1);
  expect([openStreams.size, jest.getTimerCount()]).toEqual([0, 0]);
});
