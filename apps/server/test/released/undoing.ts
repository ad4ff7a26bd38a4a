import { Wire } from '../support/wire.ts';

export function roomIn(links: { gm: string }) {
  return new URL(links.gm).pathname.split('/').at(-1);
}

/** Undoes all that a sample's room can undo, and lists what its GM and a spectator see of each step. */
export async function undoEverything(url: string, links: { gm: string; spectator: string }) {
  const room = roomIn(links);
  const open = (link: string) => Wire.open(url, room, new URL(link).hash.slice(1));
  const gm = await open(links.gm);
  const steps = [];
  while (gm.view.gm.undo) {
    const offered = gm.view.gm.undo;
    await gm.play({ type: 'undo', step: offered.step });
    const { entries, marks = [] } = gm.ofType('update').at(-1);
    const spectator = await open(links.spectator);
    const isPublic = spectator.ofType('snapshot')[0].feed.entries.at(-1).id === entries[0].id;
    spectator.close();
    const {
      game,
      gm: { secrets },
    } = gm.view;
    steps.push({ offered, game, secrets, marks, said: entries[0].body, isPublic });
  }
  gm.close();
  return steps;
}
