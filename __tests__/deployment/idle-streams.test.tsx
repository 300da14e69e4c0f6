/** A host bills an open stream while it is idle. */
import { act, renderHook } from '@testing-library/react';
import { useFeed } from '@/components/table/feed';

const MINUTE = 60_000;
const open = new Set();

class Stream {
  constructor() {
    open.add(this);
    setTimeout(() => this.onmessage({ data: '{}' }));
  }
  addEventListener(_ping, hear) {
    this.pings = setInterval(hear, 15_000);
  }
  close() {
    clearInterval(this.pings);
    open.delete(this);
  }
}

const pass = (ms: number) => act(() => jest.advanceTimersByTimeAsync(ms));

function watch(status: string) {
  const listener = { onView: () => {}, onConnection: () => {} };
  renderHook(() => useFeed({ id: 'table', status, version: 1, mine: [0] }, listener, 0, 'online'));
}

function setHidden(hidden: boolean) {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  act(() => void document.dispatchEvent(new Event('visibilitychange')));
}

beforeEach(() => {
  jest.useFakeTimers();
  Object.assign(globalThis, { EventSource: Stream, fetch: jest.fn(async () => ({ ok: true, json: () => ({}) })) });
});
afterEach(() => jest.useRealTimers());

test('a hidden tab gives up its stream, stops asking after a while, and listens again when it is shown', async () => {
  watch('started');
  await pass(1000);
  expect(open.size).toBe(1);
  setHidden(true);
  expect(open.size).toBe(0);
  await pass(11 * MINUTE);
  expect(fetch).toHaveBeenCalled();
  fetch.mockClear();
  await pass(10 * MINUTE);
  expect(fetch).not.toHaveBeenCalled();
  setHidden(false);
  expect(open.size).toBe(1);
});

test.each([
  ['started', 10],
  ['finished', 2],
])('a %s game that nobody touches gives up its stream after %d minutes', async (status, minutes) => {
  watch(status);
  await pass(minutes * MINUTE - 1000);
  expect(open.size).toBe(1);
  await pass(2000);
  expect(open.size).toBe(0);
});
