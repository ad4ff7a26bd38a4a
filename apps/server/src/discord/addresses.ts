// Reading what people paste from Discord. No refusal repeats it, since it may be a secret.
import { problemError } from '../problems.ts';

const DISCORD_HOST = /^(?:(?:www|ptb|canary)\.)?discord(?:app)?\.com$/;
const WEBHOOK_PATH = /^\/api(?:\/v\d{1,2})?\/webhooks\/(\d{17,20}\/[\w-]{60,100})\/?$/;
const SNOWFLAKE = /^[1-9]\d{16,19}$/;
const LARGEST_SNOWFLAKE = 2n ** 63n - 1n;

const WHERE_TO_COPY =
  'In Discord, open the channel’s settings, then Integrations and Webhooks, and choose Copy Webhook URL. It starts with https://discord.com/api/webhooks/.';

function isSnowflake(text: string): boolean {
  return SNOWFLAKE.test(text) && BigInt(text) <= LARGEST_SNOWFLAKE;
}

function whatItIs(url: URL | null): string {
  if (url?.protocol !== 'https:' || !DISCORD_HOST.test(url.host) || url.username) {
    return 'That is not the address of a Discord webhook.';
  }
  if (url.pathname.startsWith('/channels/')) return 'That is a link to a channel, not its webhook.';
  if (!url.pathname.includes('/webhooks/')) return 'That Discord link is not a webhook.';
  return WEBHOOK_PATH.test(url.pathname) ? '' : 'That address is cut off, or has more at its end.';
}

/** Keeps only the id, the token and the thread, so no stored text can say where a post goes. */
export function readWebhook(address: string): string {
  const url = URL.parse(address.trim());
  const fault = whatItIs(url);
  if (!url || fault) throw problemError('invalid', `${fault} ${WHERE_TO_COPY}`);

  const webhook = url.pathname.replace(WEBHOOK_PATH, '$1');
  const thread = url.searchParams.get('thread_id');
  if (thread === null) return webhook;
  if (isSnowflake(thread)) return `${webhook}?thread_id=${thread}`;
  throw problemError(
    'invalid',
    'After thread_id= comes the thread’s id, a number of 17 to 20 digits. With Developer Mode on in Discord, open the thread’s menu and choose Copy Thread ID.',
  );
}

/** Takes an id alone, or as Discord writes a mention of it. */
export function readUserId(typed: string): string {
  const id = typed.trim().replace(/^<@!?(\d+)>$/, '$1');
  if (isSnowflake(id)) return id;
  throw problemError(
    'invalid',
    'A Discord user ID is a number of 17 to 20 digits, not a username. In Discord’s settings, turn on Developer Mode under Advanced. Then open your own profile and choose Copy User ID.',
  );
}
