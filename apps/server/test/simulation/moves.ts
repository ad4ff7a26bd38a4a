import {
  actorOf,
  fingerprintOf,
  isMessage,
  purposeOf,
  whyNot,
  type Actor,
  type Command,
  type RoomView,
} from '@open-stakes/rules';
import {
  LUCREZIA,
  pipsCandidates,
  allTicCandidates,
  debtCandidates,
} from '@open-stakes/rules/testing';
import type { RoomSeen } from '@open-stakes/client';
import type { BoardState } from '@open-stakes/client/board';
import { boardMoves } from './board-moves.ts';
import type { Chance } from './chance.ts';
import { secretFor } from './eavesdropper.ts';

const GM_ONLY = secretFor('gm');

function talk({ view, feed }: RoomSeen, actor: Actor, chance: Chance): Command[] {
  const { id: other } = chance.pick(view.seats);
  const { paused, card } = view.safety;
  const own = chance.pick(
    feed.filter(({ by, body }) => by?.seat === actor.seat && isMessage(body)),
  );
  const deed = chance.pick(feed.filter(({ body }) => purposeOf(body)))?.id ?? 'none';
  const ending = feed.findLast(({ body }) => body.kind === 'scene.ended')?.id ?? 'none';
  return [
    { type: 'scene.name', entry: ending, title: chance.pick(['', 'The toll house']) },
    { type: 'talk.say', text: 'Table talk' },
    { type: 'talk.roll', formula: chance.pick(['2d6', 'd20+3', '4dF', '3d6!']) },
    { type: 'talk.whisper', to: [other], text: secretFor(actor.seat, other) },
    { type: 'talk.remove', entry: chance.pick(feed)?.id ?? 'none' },
    { type: 'feed.star', entry: chance.pick(feed)?.id ?? 'none', starred: chance.happens(0.7) },
    { type: 'feed.describe', entry: deed, intent: chance.pick(['', 'to buy time']) },
    { type: 'feed.describe', entry: deed, result: 'The door gives.' },
    { type: 'previously.play', entries: [chance.pick(feed)?.id ?? 'none'] },
    { type: 'previously.turn', showing: view.previously?.id ?? 'none', slide: 1 },
    { type: 'previously.hold', showing: view.previously?.id ?? 'none', held: true },
    { type: 'previously.stop', showing: view.previously?.id ?? 'none' },
    { type: 'spotlight.end', spotlight: view.spotlight?.id ?? 'none' },
    { type: 'room.showJoinCode', on: !view.showsJoinCode },
    // An edit keeps the text, and so a whisper's marker.
    ...(own ? [{ type: 'talk.edit', entry: own.id, text: `${own.body.text}!` }] : []),
    ...(own ? [{ type: 'talk.remove', entry: own.id }] : []),
    ...(paused ? [{ type: 'safety.resume', card }] : []),
    ...(chance.happens(0.05) ? [{ type: 'safety.pause' }] : []),
  ];
}

/** The GM's private work. Every word of it is marked, but for the name of a clock to be revealed. */
function plots({ game, gm, seats }: RoomView, chance: Chance): Command[] {
  const prepared = { game: 'tic', title: GM_ONLY, readAloud: GM_ONLY, notes: GM_ONLY };
  const notes = { notes: `${GM_ONLY} ${chance.hex(2)}` };
  const [oldest] = gm.prep.scenes;
  const scene = game.scene?.id ?? 'none';
  const danger = chance.pick(game.pips.scene?.dangers ?? [])?.id ?? 'none';
  const page = chance.pick([scene, ...gm.prep.pages, ...gm.prep.scenes]);
  const clock = chance.pick(gm.secrets.clocks);
  const dawn = gm.secrets.clocks.find(({ name }) => name === 'Dawn');
  const reader = chance.pick(seats).id;
  return [
    { type: 'prep.saveNotes', item: page, title: GM_ONLY, text: notes.notes },
    { type: 'prep.setChapter', items: gm.prep.scenes.slice(-2), chapter: GM_ONLY },
    { type: 'prep.setPlayed', item: oldest ?? 'none', played: chance.happens(0.5) },
    { type: 'clock.start', name: GM_ONLY, segments: 4, secret: true },
    dawn
      ? { type: 'clock.reveal', clock: dawn.id }
      : { type: 'clock.start', name: 'Dawn', segments: 6, secret: true },
    { type: 'clock.set', clock: clock?.id ?? 'none', filled: (clock?.filled ?? 0) + 1 },
    { type: 'handout.give', to: [reader], plan: { title: secretFor('gm', reader) } },
    {
      type: 'handout.give',
      to: [reader],
      plan: { title: secretFor('gm', reader) },
      spotlight: true,
    },
    { type: 'spotlight.show', picture: 'imap0001' },
    { type: 'prep.saveScene', plan: prepared },
    { type: 'prep.saveScene', item: oldest, revision: gm.prep.revision, plan: prepared },
    { type: 'prep.delete', item: oldest ?? 'none' },
    { type: 'scene.edit', scene, ...notes },
    { type: 'scene.edit', scene, ...notes, replaces: fingerprintOf(gm.secrets.scene, notes) },
    { type: 'pips.addDanger', scene, name: GM_ONLY, hidden: true, limits: GM_ONLY },
    { type: 'pips.noteLimits', danger, limits: GM_ONLY },
    { type: 'undo', step: gm.undo?.step ?? 'none' },
  ];
}

function answers({ gm }: RoomView): Command[] {
  return gm.seatRequests.flatMap(({ id: request }) => [
    { type: 'seat.letBackIn', request },
    { type: 'seat.turnAway', request },
  ]);
}

function play(view: RoomView, actor: Actor, chance: Chance): Command[] {
  if (actor.role === 'player' && actor.character === null) {
    return [{ type: 'cast.create', name: actor.name, spread: LUCREZIA }];
  }
  const game = view.game.scene?.game ?? chance.pick(['tic', 'pips']);
  const candidates = (game === 'tic' ? allTicCandidates : pipsCandidates)(view, actor, chance.next);
  if (game === 'pips') candidates.push(...debtCandidates(view, actor, chance.next));

  // A marked danger must stay hidden, or its marker would be public by right.
  const marked = view.gm?.secrets.pips.hiddenDangers.filter(({ name }) => name === GM_ONLY) ?? [];
  const moves = candidates.filter(({ danger }) => !marked.some(({ id }) => id === danger));
  if (!view.game.scene || !chance.happens(0.02)) return moves;
  return [{ type: 'scene.end', scene: view.game.scene.id, owed: 'waived' }];
}

function candidatesFor(room: RoomSeen, actor: Actor, board: BoardState, chance: Chance): Command[] {
  if (chance.happens(0.15)) return boardMoves(room.view, actor, board, chance);
  if (room.view.safety.paused || chance.happens(0.1)) return talk(room, actor, chance);
  if (room.view.gm?.seatRequests.length > 0 && chance.happens(0.05)) return answers(room.view);
  if (room.view.gm && chance.happens(0.12)) return plots(room.view, chance);
  return play(room.view, actor, chance);
}

/** What someone does next, going by their own screen. Now and then they ignore what it forbids. */
export function nextMove(room: RoomSeen, board: BoardState, chance: Chance): Command | null {
  const actor = actorOf(room.view, room.seat);
  const candidates = candidatesFor(room, actor, board, chance);
  const careless = chance.happens(0.02);
  while (candidates.length > 0) {
    const [command] = candidates.splice(Math.floor(chance.next() * candidates.length), 1);
    if (careless || whyNot(room.view, actor, command) === null) return command;
  }
  return null;
}
