import { join } from 'node:path';
import { findProgram } from '../../scripts/lib/find-program.js';
import { WINDOW, type Engine } from './engine.ts';

const executablePath = findProgram(
  ['firefox-esr', 'firefox'],
  ['/Applications/Firefox.app/Contents/MacOS', 'C:\\Program Files\\Mozilla Firefox'],
);

/** The server is reached by its number, so with no DNS nothing else can be. */
const NO_BACKGROUND_TRAFFIC = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.region.network.url': '',
  'browser.safebrowsing.blockedURIs.enabled': false,
  'browser.safebrowsing.downloads.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'toolkit.telemetry.enabled': false,
};

export const firefox: Engine = {
  name: 'Firefox',
  missing: executablePath ? null : 'it is not installed',

  async launch(folder, defer) {
    const { launch } = await import('puppeteer-core');
    const browser = await launch({
      browser: 'firefox',
      executablePath,
      userDataDir: join(folder, 'profile'),
      env: { ...process.env, HOME: folder },
      extraPrefsFirefox: NO_BACKGROUND_TRAFFIC,
      defaultViewport: WINDOW,
      // The test's own timeout guards against a hang.
      timeout: 0,
    });
    defer(() => browser.close());
    const page = await browser.newPage();
    return {
      goto: (url) => page.goto(url, { timeout: 0 }),
      evaluate: (expression) => page.evaluate(expression),
      screenshot: async () => Buffer.from(await page.screenshot()),
    };
  },
};
