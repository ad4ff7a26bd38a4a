import { openSocketChannel } from './connection/socket-channel.ts';
import type { Platform } from './platform.ts';
import { randomHex } from './random.ts';

export const realPlatform: Platform = {
  openChannel: openSocketChannel,
  fetch: (url, init) => fetch(url, init),
  after(milliseconds, work) {
    const timer = setTimeout(work, milliseconds);
    return () => clearTimeout(timer);
  },
  randomHex,
};
