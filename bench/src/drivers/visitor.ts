import { createRoom } from '@open-stakes/client';
import { parseLink, type CreatedRoom, type Snapshot } from '@open-stakes/protocol';
import { must, type Command, type RoomView } from '@open-stakes/rules';
import { randomUUID } from 'node:crypto';
import { get } from 'node:http';
import * as z from 'zod/mini';
import type { Scope } from '../scope.ts';
import type { Line } from './line.ts';
import { lineTo, SNAPSHOT } from './stakes-table.ts';

const snapshotEvent = z.custom<['message', Snapshot]>();

/** A room's GM, who uses its routes as well as its socket, and follows none of its updates. */
export class Visitor {
  readonly links: CreatedRoom['links'];
  readonly #line: Line;

  static async inNewRoom(scope: Scope, url: string): Promise<Visitor> {
    return Visitor.open(scope, await createRoom(url));
  }

  static async open(scope: Scope, { links }: Pick<CreatedRoom, 'links'>): Promise<Visitor> {
    const line = lineTo(links.gm);
    scope.defer(() => line.close());
    await line.next(SNAPSHOT);
    return new Visitor(links, line);
  }

  private constructor(links: CreatedRoom['links'], line: Line) {
    this.links = links;
    this.#line = line;
  }

  leave(): void {
    this.#line.close();
  }

  async view(): Promise<RoomView> {
    this.#line.emit('resync');
    const frame = await this.#line.next(SNAPSHOT);
    return snapshotEvent.parse(JSON.parse(frame.toString('utf8', frame.indexOf('['))))[1].view;
  }

  /** A command that rolls needs the seat's `commitment`. */
  async send(command: Command, commitment?: string): Promise<void> {
    const id = randomUUID().replaceAll('-', '');
    const dice = commitment && { commitment, nonce: id };
    this.#line.ask(0, 'command', { id, command, dice });
    const answer = (await this.#line.next('430')).toString();
    if (!answer.includes('"done"')) throw new Error(`${command.type} failed: ${answer}`);
  }

  /** The address and headers of one of the room's routes. */
  route(path: string, as: keyof CreatedRoom['links'] = 'gm') {
    const { base, room, key } = must(parseLink(this.links[as]));
    return { url: `${base}api/rooms/${room}/${path}`, headers: { Authorization: `Bearer ${key}` } };
  }

  fetch(path: string, as?: keyof CreatedRoom['links']): Promise<Response> {
    const { url, headers } = this.route(path, as);
    return succeeded(fetch(url, { headers }));
  }

  /** Reads an answer to its end. `fetch` would cost the driver enough to delay its other rooms. */
  download(path: string, as?: keyof CreatedRoom['links']): Promise<void> {
    const { url, headers } = this.route(path, as);
    return new Promise((resolve, reject) => {
      get(url, { headers }, (response) => {
        if (response.statusCode !== 200) reject(new Error(`${url}: ${response.statusCode}`));
        response.resume().on('end', resolve).on('error', reject);
      }).on('error', reject);
    });
  }

  post(path: string, body: Buffer | Blob): Promise<Response> {
    const { url, headers } = this.route(path);
    return succeeded(fetch(url, { method: 'POST', headers, body }));
  }
}

export async function succeeded(request: Promise<Response>): Promise<Response> {
  const response = await request;
  if (!response.ok) throw new Error(`${response.url}: ${await response.text()}`);
  return response;
}
