import { defineConfig } from '@playwright/test';
import tests from '../../playwright.config.ts';

export default defineConfig(tests, {
  testDir: '.',
  testMatch: 'freeze.ts',
  globalSetup: '../support/build.ts',
  outputDir: '../../test-results',
});
