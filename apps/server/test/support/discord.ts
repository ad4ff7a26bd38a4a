import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';

export const TOKEN = 'MARKER-webhook_token'.padEnd(68, 'x');
const WEBHOOK = `123456789012345678/${TOKEN}`;
/** Give it only to a server that has the stand-in in Discord's place. */
export const ADDRESS = `https://discord.com/api/webhooks/${WEBHOOK}`;

type Reply = (response: ServerResponse) => void;

export function reply(status: number, body: object | string, headers = {}): Reply {
  const text = typeof body === 'string' ? body : JSON.stringify(body);
  return (response) => void response.writeHead(status, headers).end(text);
}

export const UNKNOWN_WEBHOOK = reply(404, { message: 'Unknown Webhook', code: 10015 });

export function rateLimited(seconds: number, global = false): Reply {
  const body = { message: 'You are being rate limited.', retry_after: seconds, global };
  return reply(429, body, { 'Retry-After': String(Math.ceil(seconds)) });
}

/** Answers on loopback as Discord's documentation says that Execute Webhook does. */
export async function startDiscord() {
  const requests = [];
  /** What the channel shows, and whom each message pinged. */
  const messages: { content: string; pinged: string[] }[] = [];
  /** Each answers one request, in place of the usual answer. */
  const next: Reply[] = [];

  function usual(url: URL, { content, allowed_mentions: allowed }): Reply {
    if (url.pathname !== `/api/v10/webhooks/${WEBHOOK}`) return UNKNOWN_WEBHOOK;
    if (!content) return reply(400, { message: 'Cannot send an empty message', code: 50006 });
    if (content.length > 2000) return reply(400, { message: 'Invalid Form Body', code: 50035 });
    const mentions = [...content.matchAll(/<@[!&]?(\d+)>|@(everyone|here)/g)];
    const pinged = mentions
      .map(([, id, crowd]) => id ?? crowd)
      .filter((who) => !allowed || allowed.parse.length > 0 || allowed.users.includes(who));
    messages.push({ content, pinged });
    return url.searchParams.get('wait') === 'true' ? reply(200, { content }) : reply(204, '');
  }

  const server = createServer(async (request, response) => {
    const url = new URL(request.url, 'http://stand-in');
    const body = await json(request);
    requests.push({ url, headers: request.headers, body });
    (next.shift() ?? usual(url, body))(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    requests,
    messages,
    next,
    /** Takes the next request and never answers it. Resolves once it has come. */
    fallSilent: () => new Promise<void>((resolve) => next.push(() => resolve())),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
