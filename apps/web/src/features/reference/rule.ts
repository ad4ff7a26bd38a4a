interface Rule {
  text: string;
  /** A ruling is ours, where the game is silent. An option is a setting of the table. */
  mark?: 'Ruling' | 'Option';
}

export interface Chapter {
  title: string;
  rules: Rule[];
}

export const rule = (text: string): Rule => ({ text });
export const ruling = (text: string): Rule => ({ text, mark: 'Ruling' });
export const option = (text: string): Rule => ({ text, mark: 'Option' });
