import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './support/fixtures';

const noticeOf = (page: Page) => page.getByRole('banner').getByRole('alert');
const VERSIONS = /Safari 16\.4, Chrome (or|o) Edge 111, Firefox 128/;

const likeOldSafariOrFirefox = () => delete CSS.registerProperty;
function likeOldChrome() {
  const { supports } = CSS;
  CSS.supports = (...query) => !query.join().includes('color-mix') && supports(...query);
}

test('an old browser is told so in its language, with neither bundles nor style sheets', async ({ newPage }) => {
  for (const [locale, age, words] of [
    ['es-ES', likeOldSafariOrFirefox, 'Este navegador es demasiado antiguo'],
    ['ca-ES', likeOldChrome, 'Aquest navegador és massa antic'],
    ['en-GB', () => delete window.CSS, 'This browser is too old'],
  ] as const) {
    const page = await newPage({ locale, viewport: { width: 360, height: 640 } });
    await page.addInitScript(age);
    await page.route('**/_next/static/**', (route) => route.abort());
    await page.goto('/memory');
    await expect(noticeOf(page)).toContainText(words);
    await expect(noticeOf(page)).toContainText(VERSIONS);
    await expect(noticeOf(page)).toBeInViewport({ ratio: 1 });
  }
});

test('where the bundles do run, the notice stays from page to page', async ({ page }) => {
  await page.addInitScript(likeOldSafariOrFirefox);
  await page.goto('/');
  await page.getByRole('link', { name: 'Play Memory' }).click();
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeEnabled();
  await expect(noticeOf(page)).toBeVisible();
  await expectAccessible(page);
});

test('a current browser gets no notice, even before its bundles come, and the FAQ has the versions', async ({
  page,
}) => {
  await page.route('**/_next/static/**', (route) => route.abort());
  await page.goto('/faq');
  await expect(page.locator('#browsers')).toContainText(VERSIONS);
  await expect(page.getByRole('banner')).not.toContainText(/too old|JavaScript/, { useInnerText: true });
});

test('a browser with JavaScript off is told so', async ({ newPage }) => {
  const page = await newPage({ javaScriptEnabled: false, locale: 'ca-ES' });
  await page.goto('/');
  await expect(page.getByRole('banner').getByRole('paragraph')).toHaveText(/^Els jocs necessiten JavaScript/);
});
