import { existsSync } from 'node:fs';
import { findProgram } from './find-program.js';
import { succeeds } from './run.js';

// The headless shell comes first: it opens a page with a fraction of the work.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'Google Chrome',
];

/** Where Chrome installs itself on macOS and Windows, which is not on the PATH. */
const CHROME_FOLDERS = [
  '/Applications/Google Chrome.app/Contents/MacOS',
  'C:\\Program Files\\Google\\Chrome\\Application',
];

/** Undefined leaves the choice to Playwright, which uses its own download. */
export function findChromium() {
  return process.env.CHROMIUM_PATH || findProgram(NAMES, CHROME_FOLDERS);
}

function installWithApt() {
  if (process.getuid?.() !== 0 || !findProgram(['apt-get'])) return false;
  console.log("No Chromium was found, so Debian's package is being installed.");
  const install = ['install', '--yes', '--no-install-recommends', 'chromium'];
  succeeds('apt-get', ['update']);
  return succeeds('apt-get', install, { DEBIAN_FRONTEND: 'noninteractive' });
}

/** Installs Chromium if there is none. Gives the reason if none can be had, and otherwise null. */
export async function ensureChromium() {
  const found = findChromium();
  if (found) return existsSync(found) ? null : `CHROMIUM_PATH is ${found}, which does not exist.`;

  const { chromium } = await import('@playwright/test');
  if (existsSync(chromium.executablePath()) || installWithApt()) return null;
  console.log("No Chromium was found, so Playwright's is being downloaded.");
  if (succeeds('playwright', ['install', 'chromium'])) return null;
  return 'They need Chromium or Chrome. Install one, or set CHROMIUM_PATH.';
}
