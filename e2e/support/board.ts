import { expect, type Locator } from '@playwright/test';
import type { Person } from './person.ts';

/** Percentages of the sheet, from its top left corner. */
type Place = [across: number, down: number];

export const boardOf = (person: Person) =>
  person.getByRole('region', { name: 'Board', exact: true });
export const pieceOf = (person: Person, name: string) =>
  boardOf(person).getByLabel(name, { exact: true });
export const strokesOf = (person: Person) => boardOf(person).locator('[aria-label=Drawing] path');
export const toolOf = (person: Person, name: string) =>
  boardOf(person).getByRole('button', { name, exact: true });

/** Where the sheet is on the screen. */
export const sheetOf = (person: Person) => boardOf(person).getByLabel('Drawing').boundingBox();

async function onScreen(person: Person, [across, down]: Place) {
  const { x, y, width, height } = await sheetOf(person);
  return { x: x + (width * across) / 100, y: y + (height * down) / 100 };
}

async function middleOf(part: Locator) {
  const { x, y, width, height } = await part.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Measures where each of these people sees a piece drawn. */
export async function expectAt(name: string, place: Place, ...people: Person[]) {
  for (const person of people) {
    const placeSeen = async () => {
      const [middle, sheet] = [await middleOf(pieceOf(person, name)), await sheetOf(person)];
      const shares = [(middle.x - sheet.x) / sheet.width, (middle.y - sheet.y) / sheet.height];
      return shares.map((share) => Math.round(share * 100));
    };
    await expect.poll(placeSeen, `where ${name} is`).toEqual(place);
  }
}

/** Presses the mouse on a piece and moves it, without letting go. */
export async function carry(person: Person, name: string, to: Place) {
  await pieceOf(person, name).hover();
  await person.mouse.down();
  const { x, y } = await onScreen(person, to);
  await person.mouse.move(x, y, { steps: 3 });
}

/** Drags the mouse over the sheet, without letting go. */
export async function trace(person: Person, ...places: Place[]) {
  for (const [index, place] of places.entries()) {
    const { x, y } = await onScreen(person, place);
    await person.mouse.move(x, y, { steps: 3 });
    if (index === 0) await person.mouse.down();
  }
}

/** One place is a click. */
export async function sweep(person: Person, ...places: Place[]) {
  await trace(person, ...places);
  await person.mouse.up();
}

/** Real touches, which Playwright has only for a tap. Each step gives the place of every finger. */
export async function touch(person: Person, ...steps: Place[][]) {
  const fingers = await Promise.all(
    steps.map((places) => Promise.all(places.map((place) => onScreen(person, place)))),
  );
  const devTools = await person.context().newCDPSession(person);
  for (const [index, points] of fingers.entries()) {
    const type = points.length > (fingers[index - 1]?.length ?? 0) ? 'touchStart' : 'touchMove';
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    await devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await devTools.detach();
}

export async function fromTheMenu(person: Person, name: string) {
  await toolOf(person, 'More for the board').click();
  await toolOf(person, name).click();
}
