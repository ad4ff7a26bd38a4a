export const CHOICES = ['violence', 'words', 'patience', 'chaos', 'absence'] as const;
export type Choice = (typeof CHOICES)[number];

export const CHOICE_NAMES: Record<Choice, string> = {
  violence: 'Violence',
  words: 'Words',
  patience: 'Patience',
  chaos: 'Chaos',
  absence: 'Absence',
};

export function forEachChoice<Value>(make: (choice: Choice) => Value): Record<Choice, Value> {
  return {
    violence: make('violence'),
    words: make('words'),
    patience: make('patience'),
    chaos: make('chaos'),
    absence: make('absence'),
  };
}

/** What a character says as the die leaves their hand. */
export function lineFor(choice: Choice, committed: boolean): string {
  return `${committed ? 'With total commitment' : 'Today'}, I choose ${CHOICE_NAMES[choice]}`;
}

/** What joins the line to its intent. "to flee" and "(an aside)" run on, and a sentence stands apart. */
export function jointBefore(intent: string): string {
  if (intent.startsWith('(')) return ' ';
  return intent.startsWith('to ') ? ', ' : ': ';
}

/** The line with what it was for, as a whole sentence. */
export function declarationLine(choice: Choice, committed: boolean, intent = ''): string {
  const line = lineFor(choice, committed) + (intent && jointBefore(intent) + intent);
  return /[\p{Sentence_Terminal}…]$/u.test(line) ? line : `${line}.`;
}
