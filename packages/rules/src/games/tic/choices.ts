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
