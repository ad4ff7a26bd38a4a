import { defineFacts, type Fact, type Written } from '../core/facts.ts';
import { GAMES } from '../games/crossover/games.ts';

/** The labels of the table's own undo steps, which finish "The GM undid …". */
export const tableFacts = defineFacts('table', {
  'ready-made': 'the making of {name}',
  'taking-dice': '{name} taking their dice',
  retirement: "{name}'s retirement",
  return: "{name}'s return",
  'scene-start': 'the start of {title}',
  'tic-scene-start': 'the start of the scene',
  'pips-scene-start': 'the start of the pip scene',
  renaming: 'the renaming of {name}',
  identity: 'the change to who {name} is',
  tags: "the change to {name}'s tags",
  'ledger-addition': 'the addition to the ledger',
  'ledger-change': 'the change to a ledger item',
  'ledger-calling': 'the calling in of a debt',
  'ledger-leaving': 'leaving a debt standing',
  'ledger-settling': 'the settling of a ledger item',
  'scene-change': 'the change to the scene',
  'scene-end': 'the end of the scene',
  'clock-start': 'starting the clock {name}',
  'clock-change': 'the change to the clock {name}',
  'clock-removal': 'putting away the clock {name}',
  'clock-reveal': 'revealing a clock',
  'handout-reveal': 'revealing {name}',
  'handout-removal': 'putting away {name}',
  'some-handout-reveal': 'revealing a handout',
  'some-handout-removal': 'putting away a handout',
  portrait: "the change to {name}'s portrait",
  /** A label that was stored as a sentence, before there were facts. */
  sentence: '{text}',
});

const WORDINGS = [tableFacts, ...GAMES.map(({ facts }) => facts)];

/** Today's words for a fact, or undefined for one that only a newer version knows. */
function tellFact(fact: Fact): string | undefined {
  for (const { tell } of WORDINGS) {
    const told = tell(fact);
    if (told !== undefined) return told;
  }
  return undefined;
}

/** What to show for a stored text: its fact in today's words, or else the text as it was stored. */
export function textOf({ text, fact }: Written): string {
  return (fact && tellFact(fact)) ?? text;
}

export function tellUndoLabel(label: Fact): string {
  return tellFact(label) ?? 'the last step';
}
