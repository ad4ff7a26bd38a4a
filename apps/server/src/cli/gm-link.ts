import { formatLink } from '@open-stakes/protocol';
import { hashKey, keyOfKind, replaceOwnerKey } from '@open-stakes/rules';
import type { Command } from 'commander';
import { ownUrl } from '../http/network.ts';
import { createLog } from '../log.ts';
import { FolderInUse, HostError, messageOf, ProblemError } from '../problems.ts';
import { Rooms } from '../rooms/rooms.ts';
import type { Settings } from '../settings.ts';
import { openStore } from '../storage/open.ts';
import { existingDatabase } from '../storage/sqlite.ts';
import { systemClock as clock, systemRandomness as randomness } from '../system.ts';
import { addOptions, addressOptions, settingsOf, storeOptions } from './options.ts';
import { printable } from './rooms.ts';

/**
 * Runs as one more node, with no sockets. Running servers catch up before they next accept a key.
 */
async function replaceKey(settings: Settings, id: string): Promise<{ key: string; title: string }> {
  const { dataDir, databaseUrl, limits, publicUrl } = settings;
  if (databaseUrl === null) existingDatabase(dataDir);
  const log = createLog();
  const store = await openStore(settings, { clock, log });
  const alone = { peers: null, send: () => undefined, build: '', publicUrl };
  const rooms = new Rooms({ store, clock, randomness, limits, log, ...alone });
  try {
    const room = await rooms.open(id);
    const key = keyOfKind('seat', randomness.newKey());
    await room.change((state, environment) => replaceOwnerKey(state, hashKey(key), environment));
    return { key, title: room.state.table.title };
  } finally {
    await rooms.stop();
    await store.close();
  }
}

function explain(error: unknown): HostError {
  if (error instanceof FolderInUse) {
    return new HostError('A server is using the data folder. Stop it, and run this again.');
  }
  if (error instanceof ProblemError && error.problem.code === 'no-room') {
    return new HostError('There is no such room. Give an id that "open-stakes rooms" lists.');
  }
  if (error instanceof HostError) return error;
  return new HostError(`No link was made (${messageOf(error)}). Run this again.`);
}

export function addGmLinkCommand(program: Command): void {
  const command = program
    .command('gm-link')
    .description("replace a room's lost GM link; with SQLite, stop the server first")
    .argument('<room>', 'the id of the room, as "rooms" lists it');
  addOptions(command, [...storeOptions(), ...addressOptions()]).action(async (room: string) => {
    const settings = settingsOf(command);
    const { key, title } = await replaceKey(settings, room).catch((error: unknown) => {
      throw explain(error);
    });
    const base = settings.publicUrl ?? ownUrl(settings, settings.port);
    console.log(`The old GM link of "${printable(title)}" no longer works. The new one is:`);
    console.log(formatLink({ base, room, key }));
  });
}
