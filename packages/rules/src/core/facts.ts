import * as z from 'zod/mini';
import { must } from './lists.ts';

/**
 * Text that the product writes, kept as a kind with its values and worded when it is shown. Where
 * protocol 1 has a text field, the fact stands beside it. What people typed has no fact.
 */
export const fact = z.object({
  kind: z.string(),
  values: z.record(z.string(), z.union([z.string(), z.number()])),
});
export type Fact = z.infer<typeof fact>;

/** A text, with the fact behind it if the product wrote it. */
export interface Written {
  text: string;
  fact?: Fact | undefined;
}

/** The text and the fact of something, for an entry that quotes it. */
export function writtenIn({ text, fact }: Written): Written {
  return fact ? { text, fact } : { text };
}

export type Blanks<Template> = Template extends `${string}{${infer Blank}}${infer Rest}`
  ? Blank | Blanks<Rest>
  : never;
export type Values<Template> = [Blanks<Template>] extends [never]
  ? []
  : [Record<Blanks<Template>, string | number>];

/** Words the value of one blank, such as `words` for `{choice}`. */
type Term = (value: string) => string;

export function namesFrom(names: Record<string, string>): Term {
  const known = new Map(Object.entries(names));
  return (value) => known.get(value) ?? value;
}

export interface Wording {
  /** Undefined for a fact that is not one of these. */
  tell: (fact: Fact) => string | undefined;
}

/** Declares a topic's facts by their wording. Kinds and blanks are stored, so never rename one. */
export function defineFacts<const Templates extends Record<string, string>>(
  topic: string,
  templates: Templates,
  terms: Partial<Record<string, Term>> = {},
) {
  type Kind = keyof Templates & string;
  // Split at its blanks, a template is text at the even places and blanks at the odd ones.
  const known = new Map(
    Object.entries(templates).map(([kind, text]) => [`${topic}.${kind}`, text.split(/[{}]/)]),
  );

  function fill(blank: string, { values }: Fact): string {
    const value = String(values[blank] ?? '');
    return terms[blank]?.(value) ?? value;
  }

  function tell(told: Fact): string | undefined {
    const parts = known.get(told.kind);
    return parts?.map((part, place) => (place % 2 === 0 ? part : fill(part, told))).join('');
  }

  function of<K extends Kind>(kind: K, ...[values]: Values<Templates[K]>): Fact {
    return { kind: `${topic}.${kind}`, values: values ?? {} };
  }

  /** The fact together with today's wording of it, for a text field of protocol 1. */
  function written<K extends Kind>(kind: K, ...values: Values<Templates[K]>): Written {
    const stated = of(kind, ...values);
    return { text: must(tell(stated)), fact: stated };
  }

  return { of, written, tell };
}
