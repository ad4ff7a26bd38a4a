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
  /** For a test that reads or replaces all that is stored. Any setting gives one too. */
  ownServer: boolean;
  problems: Problems;
  server: TestServer;
  table: Table;
  /** A table on a second server, as for moving a room from one host to another. */
  elsewhere: { server: TestServer; table: Table };
}

/** A worker's tests run one at a time, so they can share its servers, and even kill them. */
type SharedServers = Map<'real dice' | 'scripted dice', TestServer>;

async function withServer(server: TestServer, use, testInfo) {
  await server.readyForTest();
  await use(server);
  if (testInfo.status !== testInfo.expectedStatus) {
    await testInfo.attach('server output', { body: server.output.slice(-2000) });
  }
}

async function withOwnServer(options: ServerOptions, use, testInfo) {
  const server = await TestServer.create(options);
  try {
    await withServer(server, use, testInfo);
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

export const test = base.extend<Fixtures, { sharedServers: SharedServers }>({
  ownServer: [false, { option: true }],
  subPath: ['', { option: true }],
  env: [{}, { option: true }],
  scriptedDice: [false, { option: true }],

  problems: async ({ browserName }, use) => {
    const problems = new Problems();
    await use(problems);
    expect(problems.unexpected, `Nothing should go wrong in ${browserName}`).toEqual([]);
  },

  sharedServers: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const servers: SharedServers = new Map();
      await use(servers);
      for (const server of servers.values()) await server.dispose();
    },
    { scope: 'worker' },
  ],

  server: async ({ sharedServers, ownServer, subPath, env, scriptedDice }, use, testInfo) => {
    if (ownServer || subPath || Object.keys(env).length > 0) {
      return withOwnServer({ subPath, env, scriptedDice }, use, testInfo);
    }
    const kind = scriptedDice ? 'scripted dice' : 'real dice';
    if (!sharedServers.has(kind))
      sharedServers.set(kind, await TestServer.create({ scriptedDice }));
    return withServer(sharedServers.get(kind), use, testInfo);
  },

  table: ({ browser, server, problems }, use, testInfo) =>
    withTable(new Table(browser, server, problems), use, testInfo),

  elsewhere: ({ browser, problems, scriptedDice }, use, testInfo) => {
    const seat = (server: TestServer) => {
      const table = new Table(browser, server, problems);
      return withTable(table, () => use({ server, table }), testInfo);
    };
    return withOwnServer({ scriptedDice }, seat, testInfo);
  },
});
