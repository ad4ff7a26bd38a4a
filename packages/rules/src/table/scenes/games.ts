export const SCENE_GAMES = ['tic', 'pips'] as const;
export type SceneGame = (typeof SCENE_GAMES)[number];
