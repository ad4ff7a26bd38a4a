export const SCENE_GAMES = ['tic', 'pips'] as const;
