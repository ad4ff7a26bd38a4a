import { test as base, expect } from '@playwright/test';
import { Problems } from './problems.ts';
import { TestServer, type ServerOptions } from './server.ts';
import { Table } from './table.ts';

export { expect };
export type { Bot } from './bot.ts';
export { direct } from './host.ts';
export type { Person } from './person.ts';
export { d } from './seeds.ts';
export { CLI } from './server.ts';
export type { Table };

interface Fixtures extends Required<ServerOptions> {
  problems: Problems;
  server: TestServer;
  table: Table;
  /** A table on a second server, as for moving a room from one host to another. */
  elsewhere: { server: TestServer; table: Table };
}

async function withServer(options: ServerOptions, use, testInfo) {
  const server = await TestServer.create(options);
  try {
    await server.start();
    await use(server);
    if (testInfo.status !== testInfo.expectedStatus) {
      await testInfo.attach('server output', { body: server.output.slice(-2000) });
    }
  } finally {
    await server.dispose();
  }
}

async function withTable(table: Table, use, testInfo) {
  await use(table);
  if (testInfo.status !== testInfo.expectedStatus) {
    for (const [index, [person, name]] of table.people.entries()) {
      const path = testInfo.outputPath(`${index}-${name.replace(/\W/g, '')}.png`);
      await person.screenshot({ path, timeout: 5000 }).catch(() => null);
    }
  }
  await table.close();
}

export const test = base.extend<Fixtures>({
  subPath: ['', { option: true }],
  env: [{}, { option: true }],
  scriptedDice: [false, { option: true }],

  problems: async ({ browserName }, use) => {
    const problems = new Problems();
    await use(problems);
    expect(problems.unexpected, `Nothing should go wrong in ${browserName}`).toEqual([]);
  },

  server: ({ subPath, env, scriptedDice }, use, testInfo) =>
    withServer({ subPath, env, scriptedDice }, use, testInfo),

  table: ({ browser, server, problems }, use, testInfo) =>
    withTable(new Table(browser, server, problems), use, testInfo),

  elsewhere: ({ browser, problems, scriptedDice }, use, testInfo) => {
    const seat = (server: TestServer) => {
      const table = new Table(browser, server, problems);
      return withTable(table, () => use({ server, table }), testInfo);
    };
    return withServer({ scriptedDice }, seat, testInfo);
  },
});
