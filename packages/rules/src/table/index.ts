export { aftermathOf, type Aftermath } from './aftermath.ts';
export * from './board/index.ts';
export { cancelledAs, isSuperseded } from './cancelled.ts';
export { claimableCharacters, type Character } from './cast.ts';
export { whyNotEdit, whyNotRemove } from './chat/amending.ts';
export { postsMessage, type MessageCommand } from './chat/commands.ts';
export { isKeptFromSpectators, isMessage, isTableTalk, type MessageBody } from './chat/entries.ts';
export * from './chat/names.ts';
export { isShowable, mayBeShown } from './chronicle/previously.ts';
export { lastSlideOf, PREVIOUSLY_MOMENTS, type Showing } from './chronicle/showing.ts';
export { hasStarred, whyNotStar } from './chronicle/stars.ts';
export * from './discord.ts';
export { textOf } from './facts.ts';
export * from './feed.ts';
export { MOST_BELONGINGS, type Identity } from './identity.ts';
export { debtOf, LEDGER_KIND_NAMES, tellDebt, tellOrigin } from './ledger/entries.ts';
export { debtsAwaitingIn } from './ledger/settling.ts';
export { editableIn, ledgerKindsFor, whyNotWriteInLedger, willLand } from './ledger/writing.ts';
export { isSecretClock, knownClocks, type Clock, type ClockFace } from './prep/clocks.ts';
export { scenesUpNext } from './prep/chapters.ts';
export { sceneNotesOf } from './prep/notebook.ts';
export { type Page } from './prep/pages.ts';
export { handoutPlan, sameHandout, type Handout } from './prep/handouts.ts';
export {
  byShelf,
  contentOf,
  emptyLibrary,
  itemOf,
  newPrepState,
  placeInStory,
} from './prep/shelves.ts';
export { SHELF_RULES, SHELVES, whenShelfFull } from './prep/shelves.ts';
export type { Library, Prepared, PreparedScene, PrepState, Shelf } from './prep/shelves.ts';
export { picturesInSight, picturesOnTable, portraitOf } from './prep/props.ts';
export { isDeed, purposeOf, whyNotDescribe } from './purpose.ts';
export * from './roster/plans.ts';
export { findInRoster, isInRoster, rosterOf } from './roster/roster.ts';
export { dangersOf, inlineNpcs, npcsInOrder, type CastScene } from './roster/scene-cast.ts';
export { isOnStage, waitingOffStage } from './roster/staging.ts';
export { BOUNDARY_KINDS, type BoundaryKind } from './safety.ts';
export { costsOfEndingScene } from './scenes/costs.ts';
export * from './scenes/samples.ts';
export { preparedScene, scenePlan } from './scenes/scene.ts';
export type { Scene, ScenePlan, ScenePlanInput } from './scenes/scene.ts';
export type { Effect } from './scope.ts';
export * from './seats/keys.ts';
export { penOf, PENS } from './seats/pens.ts';
export * from './seats/requests.ts';
export type { Seat, SeatView } from './seats/seats.ts';
export * from './state.ts';
export * from './view.ts';
export { wordsFor } from './words.ts';
export { npcsReadBy } from './roster/staging.ts';
