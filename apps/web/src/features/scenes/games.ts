export const GAME_OPTIONS = [
  { value: 'pips', label: 'One Action per Pip' },
  { value: 'tic', label: 'TIC' },
] as const;
