import * as z from 'zod/mini';
import type { Actor } from './actor.ts';
import { createFields, type Fields } from './fields.ts';
import type { RuleLimits } from './limits.ts';
import { parseInput, type Parsed } from './parse.ts';
import type { Refusal } from './refusal.ts';

/** What a family of commands can see: guards read the view, and `apply` changes the state. */
export interface Scope {
  view: unknown;
  state: unknown;
  context: unknown;
}

type Input<Shape extends z.core.$ZodLooseShape> = z.output<z.ZodMiniObject<Shape>>;

export interface Definition<S extends Scope, Type, Shape extends z.core.$ZodLooseShape, Result> {
  type: Type;
  /** The least that the sender must be. */
  by: 'seat' | 'gm' | 'owner';
  input: (fields: Fields) => Shape;
  /** Whether the command may roll, and so must carry a commitment and a nonce. */
  rolls?: boolean | ((view: S['view'], input: Input<Shape>) => boolean);
  /** Nothing that is sent or stored may say who gave this command. */
  anonymous?: boolean;
  /** Says why the command is not allowed now. The server and the disabled control share it. */
  guard?: (view: S['view'], input: Input<Shape>, actor: Actor) => Refusal | null;
  /** Changes a draft of the state. It runs only once the guard has passed. */
  apply: (state: S['state'], input: Input<Shape>, context: S['context']) => Result;
}

/** A rule joined with input that its schema accepted. */
export interface BoundCommand<S extends Scope> {
  anonymous: boolean;
  rolls: (view: S['view']) => boolean;
  guard: (view: S['view'], actor: Actor) => Refusal | null;
  /** Gives the name of the undo step, or null for a command that undo leaves alone. */
  apply: (state: S['state'], context: S['context']) => string | null;
}

export interface CommandRule<
  S extends Scope,
  Type,
  Shape extends z.core.$ZodLooseShape,
> extends Definition<S, Type, Shape, string | null> {
  /** Game commands can be undone, and wait while the game is paused. */
  part: 'game' | 'table';
  bind: (input: unknown, limits: RuleLimits) => Parsed<BoundCommand<S>>;
}

/** The command that a rule accepts, as its sender writes it. */
export type CommandOf<Rule> = Rule extends {
  type: infer Type;
  input: (fields: Fields) => infer Shape extends z.core.$ZodLooseShape;
}
  ? { type: Type } & (keyof Shape extends never ? unknown : z.input<z.ZodMiniObject<Shape>>)
  : never;

function createRule<S extends Scope, Type, Shape extends z.core.$ZodLooseShape>(
  part: 'game' | 'table',
  definition: Definition<S, Type, Shape, string | null>,
): CommandRule<S, Type, Shape> {
  const { anonymous = false, rolls = false, guard, apply } = definition;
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
      apply: (state, context) => apply(state, parsed.value, context),
    };
    return { ok: true, value: bound };
  }

  return { ...definition, part, bind };
}

/**
 * Makes the definer for commands that change the game. Their `apply` returns what Undo will call
 * the step, such as "Lucrezia's Words roll".
 */
export function gameCommands<S extends Scope>() {
  return <const Type extends string, Shape extends z.core.$ZodLooseShape>(
    definition: Definition<S, Type, Shape, string | null>,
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
