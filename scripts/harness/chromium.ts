import fs from 'node:fs';
import { chromium } from '@playwright/test';
import { findProgram } from './processes';

/** The headless shell comes first: the whole browser also builds a window, with its own pages, for each context. */
const PROGRAMS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** A Chromium on the PATH, or else Playwright's own. */
export function findChromium(): string | undefined {
  const installed = PROGRAMS.map((name) => findProgram(name));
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
