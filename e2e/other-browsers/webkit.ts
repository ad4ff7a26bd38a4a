import { expect } from '@playwright/test';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { findProgram } from '../../scripts/lib/find-program.js';
import { freePort } from '../support/server.ts';
import { WINDOW, type Engine } from './engine.ts';

const driverPath = findProgram(['WebKitWebDriver']);
const screenPath = findProgram(['Xvfb']);

/** WebKitGTK has no updater, telemetry or safe browsing. These keep it off the desktop's services. */
const ON_ITS_OWN = {
  DBUS_SESSION_BUS_ADDRESS: 'disabled:',
  GIO_USE_NETWORK_MONITOR: 'base',
  GIO_USE_PROXY_RESOLVER: 'dummy',
  GSETTINGS_BACKEND: 'memory',
  NO_AT_BRIDGE: '1',
};

/** Gives the way to end a program. */
function ending(child: ChildProcess) {
  const exited = once(child, 'exit');
  return async () => {
    child.kill();
    await exited;
  };
}

/** It has no headless mode, so it gets a screen in memory. The browser ends with its screen. */
async function startScreen(defer): Promise<string> {
  const size = `${WINDOW.width}x${WINDOW.height}x24`;
  const args = ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', '-screen', '0', size];
  const screen = spawn(screenPath, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  defer(ending(screen));
  const [number] = await once(screen.stdout, 'data');
  return `:${String(number).trim()}`;
}

export const webkit: Engine = {
  name: 'WebKit',
  missing: driverPath && screenPath ? null : 'it needs WebKitWebDriver and Xvfb, on Linux',

  async launch(folder, defer) {
    const DISPLAY = await startScreen(defer);
    const env = { PATH: process.env.PATH, HOME: folder, DISPLAY, ...ON_ITS_OWN };
    const port = await freePort();
    const driver = spawn(driverPath, [`--port=${port}`], { env, stdio: 'ignore' });
    defer(ending(driver));

    async function ask(path: string, body?: object) {
      const request = body && { method: 'POST', body: JSON.stringify(body) };
      // A browser that hangs must still be ended.
      const signal = AbortSignal.timeout(60_000);
      const response = await fetch(`http://127.0.0.1:${port}/${path}`, { ...request, signal });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error}. ${value.message}`);
      return value;
    }

    const isListening = () => ask('status').then(Boolean, () => false);
    await expect.poll(isListening, { intervals: [50], timeout: 60_000 }).toBe(true);
    const args = ['--automation'];
    const capabilities = { alwaysMatch: { 'webkitgtk:browserOptions': { args } } };
    const session = `session/${(await ask('session', { capabilities })).sessionId}`;
    return {
      goto: (url) => ask(`${session}/url`, { url }),
      evaluate: (expression) =>
        ask(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      screenshot: async () => Buffer.from(await ask(`${session}/screenshot`), 'base64'),
    };
  },
};
