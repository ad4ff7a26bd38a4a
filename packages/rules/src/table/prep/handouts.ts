import * as z from 'zod/mini';
import { story, words } from '../../core/entry.ts';
import { id, type Fields } from '../../core/fields.ts';
import { byId, must, removeById } from '../../core/lists.ts';
import { listOf } from '../../core/phrases.ts';
import { refuse, whenFull } from '../../core/refusal.ts';
import { tableFacts } from '../facts.ts';
import { whenPaused } from '../safety.ts';
import { gameCommand } from '../scope.ts';
import { whenSeatGone } from '../seats/seats.ts';
import { putInSpotlight } from './spotlight.ts';

export const handout = z.object({ title: z.string(), text: z.string(), picture: z.nullable(id) });
export type Handout = z.infer<typeof handout>;

export function sameHandout(left: Handout, right: Handout): boolean {
  return left.title === right.title && left.text === right.text && left.picture === right.picture;
}

export function handoutPlan(fields: Fields) {
  return z
    .strictObject({
      title: fields.optionalLabel('A title'),
      text: fields.optionalText,
      picture: z._default(z.nullable(id), null),
    })
    .check(
      z.refine(({ title }) => title !== '', { error: 'Give the handout a title.' }),
      fields.sendable,
    );
}

export const handoutEntry = story(
  'prep.handout',
  {
    ...handout.shape,
    /** Its readers, when it went to some players only. */
    to: z.optional(z.array(z.object({ seat: z.string(), name: z.string() }))),
    /** It is held up large on those readers' stages, until a GM takes it down or play goes on. */
    spotlit: z.optional(z.boolean()),
  },
  ({ title, text, to }, { gm, plain }) => {
    const deed = to ? `shows only ${listOf(to.map(({ name }) => name))}` : 'reveals';
    return words(`${gm.subject} ${deed}: ${title}`, plain(text, 'long'));
  },
  {
    removable: true,
    pictures: ({ picture }) => [picture],
    prose: ({ text }) => text,
    undoneAs: () => ({ kind: 'undo.withdrawn', what: 'handout' }),
  },
);

/**
 * Revealing a handout that is already on the table shows its new version in its place. Only that is
 * allowed during a pause.
 */
const reveal = gameCommand({
  type: 'handout.reveal',
  by: 'gm',
  whilePaused: true,
  input: (fields) => ({
    handout: id,
    plan: handoutPlan(fields),
    spotlight: z.optional(z.boolean()),
  }),
  guard(view, { handout, spotlight }) {
    const { game, gm, limits } = view;
    const paused = whenPaused(view);
    if (paused && (spotlight || !byId(game.props.handouts, handout))) return paused;
    if (!must(gm).prep.handouts.includes(handout)) {
      return refuse('stale', 'That handout is no longer in the library.');
    }
    const others = game.props.handouts.filter((shown) => shown.id !== handout);
    return whenFull(others.length, limits.listItems, 'handouts on the table');
  },
  apply(room, { handout, plan, spotlight }, context) {
    const { game } = room;
    removeById(game.props.handouts, handout);
    game.props.handouts.push({ id: handout, ...plan });
    if (plan.picture) context.effect({ kind: 'reveal-image', image: plan.picture });
    context.post({ kind: 'prep.handout', ...plan });
    if (spotlight) putInSpotlight(room, { handout, picture: null }, context);
    return tableFacts.of('handout-reveal', { name: plan.title });
  },
});

/** It never lies on the table. Like a whisper, it is only an entry in its readers' feeds. */
const give = gameCommand({
  type: 'handout.give',
  by: 'gm',
  input: (fields) => ({
    to: fields.list(id),
    plan: handoutPlan(fields),
    spotlight: z.optional(z.boolean()),
  }),
  guard(view, { to }) {
    if (to.length === 0) return refuse('invalid', 'Choose who gets the handout.');
    return to.map((seat) => whenSeatGone(view, seat)).find(Boolean) ?? null;
  },
  apply({ table }, { to, plan, spotlight }, context) {
    const chosen = table.seats.filter((seat) => to.includes(seat.id));
    const readers = table.seats.filter((seat) => seat.role === 'gm' || to.includes(seat.id));
    context.post(
      {
        kind: 'prep.handout',
        ...plan,
        to: chosen.map(({ id: seat, name }) => ({ seat, name })),
        ...(spotlight && { spotlit: true }),
      },
      { audience: { seats: readers.map((seat) => seat.id) } },
    );
    return tableFacts.of('some-handout-reveal');
  },
});

/** Clears the stage. The feed keeps the handout for whoever wants to read it again. */
const putAway = gameCommand({
  type: 'handout.putAway',
  by: 'gm',
  whilePaused: true,
  input: () => ({ handout: id }),
  guard: ({ game }, { handout }) =>
    byId(game.props.handouts, handout) ? null : refuse('stale', 'That is not on the table.'),
  apply({ game }, { handout }) {
    const { title } = must(byId(game.props.handouts, handout));
    removeById(game.props.handouts, handout);
    return tableFacts.of('handout-removal', { name: title });
  },
});

export const handoutCommands = [reveal, give, putAway] as const;
