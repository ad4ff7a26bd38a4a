import { expect, type Locator, type Page } from '@playwright/test';
import { formatLink } from '../../packages/protocol/src/index.ts';
import type { RolledDie, RoomView } from '../../packages/rules/src/index.ts';
import type { RollPlanner } from './seeds.ts';

interface Heard {
  /** The link that opens what this page has open. */
  link: string;
  seat: string | null;
  view: RoomView;
}

/** A Playwright page with the few things that every test asks of a participant. */
export interface Person extends Page {
  /** The log "Scene feed". On a phone it is behind its tab. */
  feed: Locator;
  /** The feed's entries, oldest first, optionally only those that hold `text`. */
  entries(text?: string | RegExp): Locator;
  /** A button by its name, which may go on with more words. Only "Roll" is matched exactly. */
  button(name: string | RegExp): Locator;
  say(text: string): Promise<void>;
  /** Scripts this seat's next roll. Call it again to script the one after. */
  willRoll(...dice: RolledDie[]): Promise<void>;
  /** Waits for this page's latest snapshot of its room. */
  snapshot(): Promise<Heard>;
}

// How Socket.IO starts these two kinds of frame.
const CONNECT = '40';
const EVENT = '42';

function contentOf(payload: string | Buffer, kind: string) {
  const frame = String(payload);
  return frame.startsWith(kind) ? JSON.parse(frame.slice(kind.length)) : null;
}

function linkOf(socketUrl: string, key: string): string {
  const url = new URL(socketUrl.replace(/^ws/, 'http'));
  return formatLink({ base: new URL('..', url).href, room: url.searchParams.get('room'), key });
}

function listenForSnapshots(page: Page): () => Promise<Heard> {
  let latest: Heard | null = null;
  page.on('request', (request) => {
    if (request.isNavigationRequest() && request.frame() === page.mainFrame()) latest = null;
  });
  page.on('websocket', (socket) => {
    let link: string;
    socket.on('framesent', ({ payload }) => {
      const handshake = contentOf(payload, CONNECT);
      if (handshake) link = linkOf(socket.url(), handshake.key);
    });
    socket.on('framereceived', ({ payload }) => {
      const [, message] = contentOf(payload, EVENT) ?? [];
      if (message?.type === 'snapshot') latest = { link, seat: message.seat, view: message.view };
    });
  });
  return async () => {
    const message = 'The page should connect to its room';
    await expect.poll(() => latest, { message, intervals: [25] }).not.toBeNull();
    return latest;
  };
}

export function asPerson(page: Page, rolls: RollPlanner): Person {
  const feed = page.getByRole('log', { name: 'Scene feed' });
  const snapshot = listenForSnapshots(page);
  return Object.assign(page, {
    feed,
    snapshot,
    entries: (hasText?: string | RegExp) => feed.getByRole('article').filter({ hasText }),
    button: (name: string | RegExp) => page.getByRole('button', { name: startingWith(name) }),
    async say(text: string) {
      const box = page.getByRole('textbox', { name: 'Message' });
      await box.fill(text);
      await box.press('Enter');
    },
    async willRoll(...dice: RolledDie[]) {
      const planned = rolls.plan((await snapshot()).seat, dice);
      await page.evaluate(({ key, nonce }) => localStorage.setItem(key, nonce), planned);
    },
  });
}

function startingWith(name: string | RegExp): RegExp {
  if (name instanceof RegExp) return name;
  const literal = name.replace(/[^\w\s]/g, '\\$&');
  return new RegExp(name === 'Roll' ? '^Roll$' : `^${literal}(?!\\w)`);
}
