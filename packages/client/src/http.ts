import { parseLink, problem, type Problem, type RoomLink } from '@open-stakes/protocol';
import type * as z from 'zod/mini';
import type { Platform } from './platform.ts';
import { RoomError } from './room-error.ts';

const UNREACHABLE: Problem = {
  code: 'unavailable',
  message: 'The server cannot be reached. Check your connection and try again.',
};
const PAYLOAD_TOO_LARGE = 413;

export function readLink(link: string): RoomLink {
  const parsed = parseLink(link);
  if (parsed) return parsed;
  const message = 'This link is cut off or is not the link of a room. Ask for it again.';
  throw new RoomError({ code: 'bad-key', message });
}

/** A proxy answers in its own words, so an error's body may be anything. */
async function problemOf(response: Response): Promise<Problem> {
  const stated = problem.safeParse(await response.json().catch(() => null));
  if (stated.success) return stated.data;
  if (response.status === PAYLOAD_TOO_LARGE) {
    return { code: 'too-large', message: 'That is larger than this server accepts.' };
  }
  const message = `The server is not answering as it should (HTTP ${response.status}).`;
  return { code: 'unavailable', message };
}

/** Turns a failure of the network into a `RoomError`. */
export async function overNetwork<Value>(work: Promise<Value>): Promise<Value> {
  try {
    return await work;
  } catch (cause) {
    throw new RoomError(UNREACHABLE, { cause });
  }
}

export async function call(
  fetch: Platform['fetch'],
  url: string,
  token: string | undefined,
  init: RequestInit = {},
): Promise<Response> {
  const headers = new Headers(init.headers);
  if (token) headers.set('authorization', `Bearer ${token}`);
  const response = await overNetwork(fetch(url, { ...init, headers }));
  if (!response.ok) throw new RoomError(await problemOf(response));
  return response;
}

export function callRoom(
  fetch: Platform['fetch'],
  { base, room, key }: RoomLink,
  path: string,
  init?: RequestInit,
): Promise<Response> {
  const route = path === '' ? room : `${room}/${path}`;
  return call(fetch, `${base}api/rooms/${route}`, key, init);
}

export function postJson(body: object): RequestInit {
  const headers = { 'content-type': 'application/json' };
  return { method: 'POST', headers, body: JSON.stringify(body) };
}

export async function read<Value>(
  response: Response,
  schema: z.ZodMiniType<Value>,
): Promise<Value> {
  const body = schema.safeParse(await overNetwork(response.json()));
  if (body.success) return body.data;
  const message = 'The answer did not come from an Open Stakes server of this version.';
  throw new RoomError({ code: 'version', message });
}
