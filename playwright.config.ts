import { defineConfig } from '@playwright/test';
import { TEST_HOST } from './e2e/support/host.ts';
import { findChromium } from './scripts/lib/chromium.js';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/build.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // A retry would hide a race. The timeouts only guard against hangs: no test measures time.
  retries: 0,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    actionTimeout: 20_000,
    navigationTimeout: 30_000,
    launchOptions: {
      executablePath: findChromium(),
      args: [`--host-resolver-rules=MAP ${TEST_HOST} 127.0.0.1`, '--no-proxy-server'],
    },
  },
});
