export const CHOICES = ['violence', 'words', 'patience', 'chaos', 'absence'] as const;
export type Choice = (typeof CHOICES)[number];
