import { connect, joinRoom, newSeatKey, RoomError, type RoomClient } from '@open-stakes/client';
import { formatLink, parseLink, type CreatedRoom } from '@open-stakes/protocol';
import { must, STARTER_CAST, STARTER_SCENE, type Command } from '@open-stakes/rules';
import { BASE } from '../../routes.ts';
import { keepPracticeSeats } from './seats.ts';

const PLAYER_NAME = 'The player';
const CAST_SIZE = 3;

async function make(gm: RoomClient, command: Command): Promise<string> {
  const answer = await gm.send(command);
  if (answer.status !== 'done') throw new RoomError(answer);
  return answer.created ?? '';
}

/** The server gives links at its public address, and a page may only talk to its own. */
function here(link: string): string {
  return formatLink({ ...must(parseLink(link)), base: BASE });
}

/** Sets a new room up for one person to play both sides: a cast, a player's seat and a scene. */
export async function setUpPractice({ room, links }: CreatedRoom): Promise<void> {
  const player = newSeatKey();
  await joinRoom(here(links.player), { name: PLAYER_NAME, key: player });
  const gm = connect(here(links.gm));
  try {
    const { view } = await gm.until();
    const cast = await Promise.all(
      STARTER_CAST.slice(0, CAST_SIZE).map((plan) => make(gm, { type: 'cast.create', ...plan })),
    );
    const seat = must(view.seats.find(({ role }) => role === 'player')).id;
    await make(gm, { type: 'cast.give', character: must(cast[0]), seat });
    await make(gm, { type: 'scene.start', plan: STARTER_SCENE });
    keepPracticeSeats(room, { gm: gm.link.key, player });
  } finally {
    gm.close();
  }
}
