/**
 * What is taught once comes in the HTML, out of sight, because only the browser remembers who has been taught. These
 * scripts follow it in the page and show it to a newcomer with the first paint. Without storage, it waits for React.
 */
import type { ReactNode } from 'react';
import { EarlyScript } from '@/components/site/early-script';
import { rummyKeyOf } from '@/lib/storage-keys';

const FIRST_TIP = `try {
  const taught = (localStorage.getItem('${rummyKeyOf('tips')}') ?? '').split(' ');
  const tips = [...document.querySelectorAll('[data-tip]')];
  tips.find((tip) => !taught.includes(tip.dataset.tip))?.removeAttribute('hidden');
} catch {}`;

const PUZZLE_RULES = `try {
  if (!localStorage.getItem('${rummyKeyOf('puzzle-introduced')}')) document.querySelector('[data-undecided]')?.showModal();
} catch {}`;

export const ShowFirstTip = (): ReactNode => <EarlyScript code={FIRST_TIP} />;

export const ShowPuzzleRules = (): ReactNode => <EarlyScript code={PUZZLE_RULES} />;
