/** One visit to a page, with an empty cache, on a phone with a slow processor and a slow network. */
import type { Browser, BrowserContextOptions, Locator, Page } from '@playwright/test';

export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true, locale: 'en-GB' };
/** The "Slow 4G" preset of Chrome's developer tools, in milliseconds and bytes a second. */
const SLOW_4G = { offline: false, latency: 562.5, downloadThroughput: 180_000, uploadThroughput: 84_375 };
const CPU_SLOWDOWN = 4;
/** Long enough for what a page loads lazily to have arrived. */
const REST_MS = 4000;
/** The browser times only events that take at least this long. */
const SHORTEST_EVENT_MS = 16;

export interface Visit {
  /** The scripts that the page's HTML names, gzipped. */
  readonly firstLoadKb: number;
  /** Those, and all that it then loads by itself. */
  readonly allScriptsKb: number;
  readonly largestPaintMs: number;
  readonly layoutShift: number;
  /** From the finger to the next frame on screen. */
  readonly tapMs: number;
}

interface Entry {
  readonly startTime: number;
  readonly duration: number;
  readonly name: string;
  readonly value?: number;
  readonly encodedBodySize?: number;
  readonly interactionId?: number;
}

/** What the browser has recorded so far. It keeps events only if they are slow, so `visit` watches those itself. */
function entriesOf(page: Page, type: string): Promise<Entry[]> {
  return page.evaluate(`(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: '${type}', buffered: true });
    return observer.takeRecords().map((entry) => entry.toJSON());
  })()`);
}

async function slowestOfTap(page: Page, target: Locator): Promise<number> {
  await page.evaluate(`window.taps = [];
    new PerformanceObserver((list) => taps.push(...list.getEntries().filter((entry) => entry.interactionId)))
      .observe({ type: 'event', durationThreshold: ${SHORTEST_EVENT_MS} })`);
  await target.tap({ position: { x: 12, y: 16 } });
  await page.waitForTimeout(1000);
  return Math.max(SHORTEST_EVENT_MS, ...(await page.evaluate<number[]>('taps.map((entry) => entry.duration)')));
}

export async function visit(
  browser: Browser,
  storageState: BrowserContextOptions['storageState'],
  url: string,
  target: (page: Page) => Locator,
): Promise<Visit> {
  const context = await browser.newContext({ ...PHONE, storageState });
  const page = await context.newPage();
  const tools = await context.newCDPSession(page);
  await tools.send('Network.emulateNetworkConditions', SLOW_4G);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  const html = (await (await page.goto(url))?.text()) ?? '';
  await page.waitForTimeout(REST_MS);

  const scripts = (await entriesOf(page, 'resource')).filter(({ name }) => new URL(name).pathname.endsWith('.js'));
  const total = (values: (number | undefined)[]): number => values.reduce<number>((sum, value = 0) => sum + value, 0);
  const kilobytes = (some: Entry[]): number => total(some.map((script) => script.encodedBodySize)) / 1000;
  const figures = {
    firstLoadKb: kilobytes(scripts.filter(({ name }) => html.includes(new URL(name).pathname))),
    allScriptsKb: kilobytes(scripts),
    largestPaintMs: (await entriesOf(page, 'largest-contentful-paint')).at(-1)?.startTime ?? NaN,
    layoutShift: total((await entriesOf(page, 'layout-shift')).map((shift) => shift.value)),
    tapMs: await slowestOfTap(page, target(page)),
  };
  await context.close();
  return figures;
}
