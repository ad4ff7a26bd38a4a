import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // The server's tests stand apart, so that a run without them skips their set-up.
    projects: [
      {
        extends: true,
        test: {
          name: 'server',
          include: ['apps/server/{src,test}/**/*.test.ts'],
          globalSetup: 'apps/server/test/support/global-setup.ts',
        },
      },
      {
        extends: true,
        test: {
          name: 'others',
          include: [
            '{apps/web,packages/*}/{src,test}/**/*.test.ts',
            '{bench,scripts}/**/*.test.ts',
          ],
        },
      },
    ],
    // Vitest would leave a core idle, and most tests here wait on sockets and disks.
    maxWorkers: '100%',
    // No test mocks a module, and loading them anew for each file would take a quarter of the run.
    isolate: false,
    // Only a guard against hangs: no test measures time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true },
  },
});
