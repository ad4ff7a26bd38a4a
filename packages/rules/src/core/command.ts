import * as z from 'zod/mini';
import type { Actor } from './actor.ts';
import type { EntryAudience } from './entry.ts';
import type { Fact } from './facts.ts';
import { createFields, type Fields } from './fields.ts';
import type { RuleLimits } from './limits.ts';
import { parseInput, type Parsed } from './parse.ts';
import type { Refusal } from './refusal.ts';

export interface PostOptions {
  /** Everyone, unless said. Entries with dice are always for everyone. */
  audience?: EntryAudience;
  /** An id from `newId`, for when the body or the state must name the entry beforehand. */
  id?: string;
}

/** What a command may do, apart from changing the state. */
export interface Context<Body> {
  actor: Actor;
  now: number;
  limits: RuleLimits;
  paused: boolean;
  /** A new opaque id, starting with `prefix` (one letter). */
  newId: (prefix: string) => string;
  /** Rolls openly. One entry of the command must list all its dice, in order, as `dice`. */
  roll: (sides: number) => { sides: number; face: number };
  /** Adds an entry to the feed, and gives its id. */
  post: (body: Body, options?: PostOptions) => string;
  /** Strikes through an earlier public entry that this command replaces. Undo restores it. */
  strike: (entry: string) => void;
  /** No undo, of this command or an earlier one, will bring back this character's words. */
  keepErased: (character: string) => void;
  /** Tells the sender the id of what the command made. */
  created: (id: string) => void;
}

/** What a family of commands can see: guards read the view, and `apply` changes the state. */
export interface Scope {
  view: unknown;
  state: unknown;
  context: unknown;
}

export type Input<Shape extends z.core.$ZodLooseShape> = z.output<z.ZodMiniObject<Shape>>;

export interface Definition<S extends Scope, Type, Shape extends z.core.$ZodLooseShape, Result> {
  type: Type;
  /** The least that the sender must be. */
  by: 'seat' | 'gm' | 'owner';
  input: (fields: Fields) => Shape;
  /** Whether the command may roll, and so must carry a commitment and a nonce. */
  rolls?: boolean | ((view: S['view'], input: Input<Shape>) => boolean);
  /** Nothing that is sent or stored may say who gave this command. */
  anonymous?: boolean;
  /** A GM may give it during a pause, since it can take down whatever caused the pause. */
  whilePaused?: boolean;
  /** Says why the command is not allowed now. The server and the disabled control share it. */
  guard?: (view: S['view'], input: Input<Shape>, actor: Actor) => Refusal | null;
  /** The ids of the library's items that `apply` needs. It is asked once the guard has passed. */
  reads?: (view: S['view'], input: Input<Shape>) => string[];
  /** Changes a draft of the state. It runs only once the guard has passed. */
  apply: (state: S['state'], input: Input<Shape>, context: S['context']) => Result;
}

/** A rule joined with input that its schema accepted. */
export interface BoundCommand<S extends Scope> {
  anonymous: boolean;
  rolls: (view: S['view']) => boolean;
  guard: (view: S['view'], actor: Actor) => Refusal | null;
  reads: (view: S['view']) => string[];
  /** Gives the label of the undo step, or null for a command that undo leaves alone. */
  apply: (state: S['state'], context: S['context']) => Fact | null;
}

/** A rule as the engine runs it, whatever its input. */
export interface Rule<S extends Scope> {
  type: string;
  by: 'seat' | 'gm' | 'owner';
  /** Game commands can be undone, and wait while the game is paused. */
  part: 'game' | 'table';
  whilePaused?: boolean;
  /** Set if it may need stored items of the library. */
  reads?: unknown;
  input: (fields: Fields) => z.core.$ZodLooseShape;
  bind: (input: unknown, limits: RuleLimits) => Parsed<BoundCommand<S>>;
}

export interface CommandRule<S extends Scope, Type, Shape extends z.core.$ZodLooseShape>
  extends Definition<S, Type, Shape, Fact | null>, Pick<Rule<S>, 'part' | 'bind'> {}

/** The command that a rule accepts, as its sender writes it. */
export type CommandOf<Rule> = Rule extends {
  type: infer Type;
  input: (fields: Fields) => infer Shape extends z.core.$ZodLooseShape;
}
  ? { type: Type } & (keyof Shape extends never ? unknown : z.input<z.ZodMiniObject<Shape>>)
  : never;

function createRule<S extends Scope, Type, Shape extends z.core.$ZodLooseShape>(
  part: 'game' | 'table',
  definition: Definition<S, Type, Shape, Fact | null>,
): CommandRule<S, Type, Shape> {
  const { anonymous = false, rolls = false, guard, reads, apply } = definition;
  const schemas = new WeakMap<RuleLimits, z.ZodMiniObject<Shape>>();

  function schemaFor(limits: RuleLimits): z.ZodMiniObject<Shape> {
    const known = schemas.get(limits);
    if (known) return known;
    // Strict, so that a misspelt field is refused rather than silently ignored.
    const schema = z.strictObject<Shape>(definition.input(createFields(limits)));
    schemas.set(limits, schema);
    return schema;
  }

  function bind(input: unknown, limits: RuleLimits): Parsed<BoundCommand<S>> {
    const parsed = parseInput(schemaFor(limits), input);
    if (!parsed.ok) return parsed;
    const bound: BoundCommand<S> = {
      anonymous,
      rolls: (view) => (typeof rolls === 'function' ? rolls(view, parsed.value) : rolls),
      guard: (view, actor) => guard?.(view, parsed.value, actor) ?? null,
      reads: (view) => reads?.(view, parsed.value) ?? [],
      apply: (state, context) => apply(state, parsed.value, context),
    };
    return { ok: true, value: bound };
  }

  return { ...definition, part, bind };
}

/**
 * Makes the definer for commands that change the game. Their `apply` returns the fact that Undo
 * will call the step by, such as "Lucrezia's Words roll".
 */
export function gameCommands<S extends Scope>() {
  return <const Type extends string, Shape extends z.core.$ZodLooseShape>(
    definition: Definition<S, Type, Shape, Fact | null>,
  ) => createRule('game', definition);
}

/** Makes the definer for commands that undo leaves alone: seats, chat, safety and prep. */
export function tableCommands<S extends Scope>() {
  return <const Type extends string, Shape extends z.core.$ZodLooseShape>(
    definition: Definition<S, Type, Shape, void>,
  ) =>
    createRule<S, Type, Shape>('table', {
      ...definition,
      apply(state, input, context) {
        definition.apply(state, input, context);
        return null;
      },
    });
}

/** Gives a rule whose effect runs inside `wrapper`, which may do more before and after it. */
export function wrapRule<S extends Scope>(
  rule: Rule<S>,
  wrapper: (state: S['state'], context: S['context'], effect: () => Fact | null) => Fact | null,
): Rule<S> {
  function bindWrapped(input: unknown, limits: RuleLimits): Parsed<BoundCommand<S>> {
    const bound = rule.bind(input, limits);
    if (!bound.ok) return bound;
    const apply: BoundCommand<S>['apply'] = (state, context) =>
      wrapper(state, context, () => bound.value.apply(state, context));
    return { ok: true, value: { ...bound.value, apply } };
  }
  return { ...rule, bind: bindWrapped };
}
