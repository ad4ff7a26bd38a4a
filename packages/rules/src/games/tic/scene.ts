import * as z from 'zod/mini';
import { isInPlay, mentionOf, type Tag } from '../../core/cast.ts';
import type { Fields } from '../../core/fields.ts';
import { keepIntents } from './calls/attempts.ts';
import { npcInput, presentNpcs, sendOff, stakesDiceInput } from './npcs.ts';
import type { TicContext, TicGame } from './scope.ts';
import { expire } from './sheets/expiry.ts';
import { clearRepeats } from './sheets/repetition.ts';
import { DEFAULT_STAKES, setStakesDice } from './stakes.ts';
import { restateStakes } from './standing.ts';
import type { TicState } from './state.ts';

/** The part of the state that no scene hands on to the next. */
function betweenScenes() {
  return {
    sceneDice: { stakes: DEFAULT_STAKES, choiceStakes: {} },
    pickedForOpponent: null,
    escalations: [],
    stakes: DEFAULT_STAKES,
    choiceStakes: {},
    sized: false,
    opponent: null,
    atCeiling: false,
    escalated: [],
    rolls: {},
    spotlight: null,
  } satisfies Partial<TicState>;
}

export function newTicState(): TicState {
  return {
    ...betweenScenes(),
    options: { order: 'stakes-first', repetition: 'consecutive' },
    calls: [],
    proposals: [],
    npcs: [],
    pendingDefeats: [],
    expired: [],
    day: 1,
  };
}

/** What TIC brings to a scene of either game. */
export function ticSetup(fields: Fields) {
  return {
    ...stakesDiceInput(),
    npcs: z._default(fields.list(z.strictObject(npcInput(fields))), []),
  };
}
export type TicSetup = z.output<z.ZodMiniObject<ReturnType<typeof ticSetup>>>;

export function openTicScene({ tic }: TicGame, setup: TicSetup): void {
  Object.assign(tic, betweenScenes());
  setStakesDice(tic.sceneDice, setup);
  restateStakes(tic);
  tic.sized = setup.stakes !== DEFAULT_STAKES;
}

const SCENE_LONG_TAGS: readonly Tag[] = ['down', 'fled'];

function clearSceneLongTags(game: TicGame, context: TicContext): void {
  const tagged = game.characters.filter(({ tags }) =>
    tags.some((tag) => SCENE_LONG_TAGS.includes(tag)),
  );
  for (const character of tagged) {
    character.tags = character.tags.filter((tag) => !SCENE_LONG_TAGS.includes(tag));
  }
  const back = tagged.filter(isInPlay).map((character) => mentionOf(character));
  if (back.length > 0) context.post({ kind: 'tags.lifted', back });
}

export function closeTicScene(game: TicGame, context: TicContext): void {
  const { tic } = game;
  Object.assign(tic, betweenScenes());
  const closing = tic.calls.filter((call) => !call.healing);
  keepIntents(game, closing, context);
  tic.calls = tic.calls.filter((call) => call.healing);
  tic.proposals = [];
  for (const npc of presentNpcs(tic)) sendOff(npc);
  for (const { sheet } of game.characters) clearRepeats(sheet);
  expire(game, 'scene');
  clearSceneLongTags(game, context);
}
