import { listOf, type NotesPreview } from '@open-stakes/rules';
import type { NotesImport } from './notes-import.svelte.ts';

/** What a GM should know before adding the notes. None of it stands in the way. */
export function warningsOf({ prep, warnings }: NotesPreview, notes: NotesImport): string[] {
  const cards = [...prep.scenes, ...prep.npcs, ...prep.handouts];
  const ofCards = cards.flatMap(({ title, picture, lacksPicture, warnings: own }) => {
    const all = lacksPicture ? [`The picture “${picture ?? ''}” is missing.`, ...own] : own;
    return all.map((warning) => `${title}: ${warning}`);
  });
  const outdated = [...cards, ...prep.pages]
    .filter(({ onlyInLibrary }) => onlyInLibrary?.some((each) => each.wasInFile && !each.isKept))
    .map(
      ({ title }) =>
        `${title}: Notes that the file no longer has will go, unless you keep them below.`,
    );
  const replaced = cards
    .filter(({ rewritten }) => rewritten && !rewritten.isKept)
    .map(({ title }) => `${title}: The file’s text replaces yours, unless you keep it below.`);
  const used = new Set(cards.map(({ picture }) => notes.pictureNamed(picture)));
  const spare = notes.pictures.filter((picture) => !used.has(picture));
  const names = listOf(spare.map(({ name }) => `“${name}”`));
  return [
    ...warnings,
    ...notes.skipped.map(({ name, reason }) => `“${name}” was skipped. ${reason}`),
    ...ofCards,
    ...outdated,
    ...replaced,
    ...(spare.length > 0 ? [`No scene takes ${names}, which will be under Pictures.`] : []),
  ];
}
