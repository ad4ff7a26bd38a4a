import * as z from 'zod/mini';
import type { GmCredit } from './actor.ts';
import type { Mention } from './cast.ts';
import type { Written } from './facts.ts';
import type { LedgerKind } from './ledger.ts';
import type { TextKind } from './markup/tokens.ts';

/** Who may read a feed entry: all, everyone but spectators, the GMs, or some seats. */
export const entryAudience = z.union([
  z.enum(['everyone', 'seated', 'gms']),
  z.object({ seats: z.array(z.string()) }),
]);
export type EntryAudience = z.infer<typeof entryAudience>;

/**
 * What later happened to an entry. `undone` and `struck` entries stay readable, unless their kind
 * has `undoneAs`, and an undone roll is shown as voided. `removed` erases, and never a roll.
 */
export const ENTRY_MARKS = ['undone', 'struck', 'removed'] as const;
export type EntryMark = (typeof ENTRY_MARKS)[number];

/** An entry in plain words, for the page, captions, announcements and recaps alike. */
export interface Words {
  headline: string;
  details?: string[];
}

/** Leaves out the details that are empty or false. */
export function words(headline: string, ...details: (string | false)[]): Words {
  return { headline, details: details.filter((detail) => detail !== false).filter(Boolean) };
}

/** What the words of an entry may draw on, beside its body. */
export interface Telling {
  /** The name of the seat that posted it. */
  author: string;
  /** The GM who posted it. */
  gm: GmCredit;
  /** A character who acts in it, and the GM who played them, if one did. */
  nameOf: (who: Mention) => string;
  textOf: (written: Written) => string;
  /** The making of a ledger item, as a sentence of the story. */
  tellMaking: (
    debt: Written & {
      itemKind: LedgerKind;
      name: string;
      npc?: { id: string; name: string } | undefined;
    },
  ) => string;
  /** What someone wrote in Markdown, without its marks. */
  plain: (text: string, kind: TextKind) => string;
}

export interface EntryTraits {
  /** `story` happens in the fiction, `mechanics` is the rules at work, and a `notice` is about the table. */
  role: 'story' | 'mechanics' | 'notice';
  /** Someone's own words, which are drawn as chat and run in the direction they were written. */
  spoken?: true;
  /** The side of a scene that it tells of, which sets it apart at a glance. */
  tone?: 'threat' | 'bargain' | 'action';
  /** It opens a part of a scene, and is drawn as a heading. */
  divides?: true;
  /** It puts something new on the stage, which screens then bring into view. */
  takesStage?: true;
  /** What the GM had set up for the next call no longer applies. */
  turnsScene?: true;
  /** It takes back part of the story, so it must follow wherever the story has been sent. */
  corrects?: true;
  /** It shows someone's own words or picture, which a GM can take out of the feed at any time. */
  removable?: true;
  /** It begins a call for a roll, or belongs to the one before it. The feed draws them as one card. */
  call?: 'opens' | 'answers';
  /** It tells how the cast was made up, which the feed counts as bookkeeping. */
  casting?: true;
  /** It comes from a safety tool, and so is never folded in with bookkeeping. */
  safety?: true;
}

/** Why Previously on may pick an entry that nobody starred, the weightiest first. */
export const HIGHLIGHTS = ['commitment', 'long-odds', 'fumble', 'death', 'defeat', 'debt'] as const;
export type Highlight = (typeof HIGHLIGHTS)[number];

export interface AnyBody {
  kind: string;
}

type StandIn = AnyBody & Record<string, string>;

/** One kind of feed entry. Its functions answer only for a body of that kind. */
export interface EntryKind {
  kind: string;
  traits: EntryTraits;
  words: (body: AnyBody, telling: Telling) => Words;
  pictures: (body: AnyBody) => string[];
  prose: (body: AnyBody) => string | null;
  /** How the chronicle tells it, or null to fold it away. Unless declared, a story has its words. */
  tale: (body: AnyBody, telling: Telling) => Words | null;
  highlight: (body: AnyBody) => Highlight | null;
  /** What Undo puts in its place, if it shows what the GM may not have meant to show. */
  undoneAs: (body: AnyBody) => StandIn | null;
}

type Body<Kind, Shape extends z.core.$ZodLooseShape> = { kind: Kind } & z.output<
  z.ZodMiniObject<Shape>
>;

function asWords(told: Words | string): Words {
  return typeof told === 'string' ? { headline: told } : told;
}

function entriesOf(role: EntryTraits['role']) {
  return <const Kind extends string, Shape extends z.core.$ZodLooseShape>(
    kind: Kind,
    shape: Shape,
    tell: (body: Body<Kind, Shape>, telling: Telling) => Words | string,
    more: Omit<EntryTraits, 'role'> & {
      pictures?: (body: Body<Kind, Shape>) => (string | null)[];
      prose?: (body: Body<Kind, Shape>) => string;
      tale?: (body: Body<Kind, Shape>, telling: Telling) => Words | string | null;
      highlight?: (body: Body<Kind, Shape>) => Highlight | null;
      undoneAs?: (body: Body<Kind, Shape>) => StandIn | null;
    } = {},
  ) => {
    const usualTale = role === 'story' ? tell : null;
    const { pictures, prose, tale = usualTale, highlight, undoneAs, ...traits } = more;
    const isOfKind = (body: AnyBody): body is Body<Kind, Shape> => body.kind === kind;
    const declared: EntryKind = {
      kind,
      traits: { role, ...traits },
      words(body, telling) {
        if (!isOfKind(body)) throw new Error(`A ${body.kind} entry is not a ${kind}`);
        return asWords(tell(body, telling));
      },
      tale(body, telling) {
        const told = isOfKind(body) && tale ? tale(body, telling) : null;
        return told === null ? null : asWords(told);
      },
      highlight: (body) => (isOfKind(body) && highlight ? highlight(body) : null),
      undoneAs: (body) => (isOfKind(body) && undoneAs ? undoneAs(body) : null),
      pictures: (body) =>
        isOfKind(body) && pictures ? pictures(body).filter((picture) => picture !== null) : [],
      prose: (body) => (isOfKind(body) && prose ? prose(body) : null),
    };
    return { ...declared, schema: z.object({ kind: z.literal(kind), ...shape }) };
  };
}

// Each declares a kind of entry whole: its name, its fields, its words and any further traits.
export const story = entriesOf('story');
export const mechanics = entriesOf('mechanics');
export const notice = entriesOf('notice');

/** For a part of the story that the chronicle folds away, because another entry tells it. */
export const folded = { tale: () => null };

export type BodyOf<Kinds extends readonly { schema: z.ZodMiniType }[]> = z.output<
  Kinds[number]['schema']
>;
