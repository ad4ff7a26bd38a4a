import * as z from 'zod/mini';
import { story, words } from '../../core/entry.ts';
import { id, type Fields } from '../../core/fields.ts';
import { byId, must, removeById } from '../../core/lists.ts';
import { refuse, whenFull } from '../../core/refusal.ts';
import { tableFacts } from '../facts.ts';
import { whenPaused } from '../safety.ts';
import { gameCommand } from '../scope.ts';

export const handout = z.object({ title: z.string(), text: z.string(), picture: z.nullable(id) });
export type Handout = z.infer<typeof handout>;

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
  handout.shape,
  ({ title, text }, { gm, plain }) => words(`${gm.subject} reveals: ${title}`, plain(text, 'long')),
  {
    removable: true,
    pictures: ({ picture }) => [picture],
    prose: ({ text }) => text,
    undoneAs: { kind: 'undo.withdrawn', what: 'handout' },
  },
);

/**
 * Revealing a handout that is already on the table shows its new version in its place. That much
 * is allowed during a pause.
 */
const reveal = gameCommand({
  type: 'handout.reveal',
  by: 'gm',
  whilePaused: true,
  input: (fields) => ({ handout: id, plan: handoutPlan(fields) }),
  guard(view, { handout }) {
    const { game, gm, limits } = view;
    const paused = whenPaused(view);
    if (paused && !byId(game.props.handouts, handout)) return paused;
    if (!must(gm).prep.handouts.includes(handout)) {
      return refuse('stale', 'That handout is no longer in the library.');
    }
    const others = game.props.handouts.filter((shown) => shown.id !== handout);
    return whenFull(others.length, limits.listItems, 'handouts on the table');
  },
  apply({ game }, { handout, plan }, context) {
    removeById(game.props.handouts, handout);
    game.props.handouts.push({ id: handout, ...plan });
    if (plan.picture) context.effect({ kind: 'reveal-image', image: plan.picture });
    context.post({ kind: 'prep.handout', ...plan });
    return tableFacts.of('handout-reveal', { name: plan.title });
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

export const handoutCommands = [reveal, putAway] as const;
