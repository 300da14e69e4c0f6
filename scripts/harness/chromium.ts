import fs from 'node:fs';
import { chromium } from '@playwright/test';
import { findProgram } from './processes';

/** A Chromium on the PATH, or else Playwright's own. */
export function findChromium(): string | undefined {
  const installed = ['chromium', 'chromium-browser', 'google-chrome'].map((name) => findProgram(name));
  return [...installed, chromium.executablePath()].find((file) => file && fs.existsSync(file));
}

/** Keeps the browser from calling anything but the site. */
export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--disable-gpu',
  '--no-first-run',
];
