import { DEFAULT_LIMITS as LIMITS } from '@open-stakes/protocol';
import { CHOICES, must, type Command } from '@open-stakes/rules';
import { LUCREZIA } from '@open-stakes/rules/testing';
import { randomBytes } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import * as z from 'zod/mini';
import { Visitor } from '../drivers/visitor.ts';
import type { Scope } from '../scope.ts';

export const PICTURE_BYTES = 9_000_000;
const PICTURES = 5;
/** Left free, so that the room can still take commands. */
const SPARE_ENTRIES = 2000;
/** As long as a text may be, in letters that take three bytes each. */
export const LONG_TEXT = '語'.repeat(LIMITS.textLength);

const exported = z.looseObject({ feed: z.array(z.looseObject({ entry: z.looseObject({}) })) });

export function picture(): Buffer {
  return Buffer.concat([Buffer.from('GIF89a'), randomBytes(PICTURE_BYTES)]);
}

/** Close to the largest plan that fits in a message. */
export function largestPlan(title: string) {
  const dangers = ['Fire', 'Flood', 'Fog'].map((name) => ({ name, limits: LONG_TEXT }));
  return { game: 'pips' as const, title, readAloud: LONG_TEXT, notes: LONG_TEXT, dangers };
}

function times(count: number, command: (name: string) => Command): Command[] {
  return Array.from({ length: count }, (_, index) => command(`Number ${index}`));
}

/** Saves so many NPCs in the roster, and as many pages in the notebook. */
export function campaignNotes(count: number, text: string): Command[] {
  return [
    ...times(count, (name) => ({
      type: 'prep.saveNpc',
      plan: { name: `NPC ${name}`, notes: text },
    })),
    ...times(count, (title) => {
      const item = `l${randomBytes(7).toString('hex')}`;
      return { type: 'prep.saveNotes', item, title, text };
    }),
  ];
}

export function injuriesOf(characters: string[]): Command[] {
  return characters.flatMap((character) =>
    CHOICES.map((choice) => ({ type: 'tic.injure' as const, character, choice })),
  );
}

async function fillByPlay(gm: Visitor): Promise<void> {
  const commands = [
    ...times(LIMITS.characters, (name) => ({ type: 'cast.create', name, spread: LUCREZIA })),
    ...times(LIMITS.listItems, (name) => ({ type: 'tic.addNpc', name })),
    ...campaignNotes(LIMITS.rosterNpcs - LIMITS.listItems, LONG_TEXT),
    ...times(LIMITS.ledgerItems, () => ({ type: 'ledger.add', text: LONG_TEXT })),
    ...times(LIMITS.preparedScenes, (name) => ({
      type: 'prep.saveScene',
      plan: largestPlan(name),
    })),
    ...times(LIMITS.listItems, (title) => ({
      type: 'prep.saveHandout',
      plan: { title, text: LONG_TEXT },
    })),
  ];
  for (const command of commands) await gm.send(command);
  for (let count = 0; count < PICTURES; count++) await gm.post('images', picture());
  await gm.send({ type: 'talk.say', text: 'A line of ordinary table talk, as most entries are.' });
}

/** Repeats the last entry, kept from spectators, until the feed is all but full. */
function* withFullFeed({ feed, ...rest }: z.infer<typeof exported>): Generator<string> {
  const { entry } = must(feed.at(-1));
  yield `${JSON.stringify(rest).slice(0, -1)},"feed":${JSON.stringify(feed).slice(0, -1)}`;
  for (let count = feed.length; count < LIMITS.feedEntries - SPARE_ENTRIES; count++) {
    const id = `e${randomBytes(7).toString('hex')}`;
    yield `,\n${JSON.stringify({ audience: 'seated', entry: { ...entry, id } })}`;
  }
  yield ']}';
}

/** Writes the export of a room whose cast, ledger, library, pictures and feed are at their limits. */
export async function writeFullRoom(scope: Scope, url: string, file: string): Promise<void> {
  const gm = await Visitor.inNewRoom(scope, url);
  await fillByPlay(gm);
  const room = exported.parse(await (await gm.fetch('export')).json());
  await pipeline(withFullFeed(room), createWriteStream(file));
}
