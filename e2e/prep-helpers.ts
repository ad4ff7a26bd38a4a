import type { Locator } from '@playwright/test';
import type { Person } from './support/index.ts';

/** Opens the Prep tab or a dialog of the top bar, by way of the menu where it is not in sight. */
export async function openPanel(person: Person, name: string): Promise<Locator> {
  await person.button('Menu').waitFor();
  const button = person.getByRole('button', { name, exact: true });
  if (name !== 'Prep' && !(await button.isVisible())) await person.button('Menu').click();
  await button.click();
  return person.getByRole(name === 'Prep' ? 'complementary' : 'dialog', { name, exact: true });
}

/** Goes back to the table on a phone, and to the feed beside it on a laptop. */
export function closePrep(person: Person): Promise<void> {
  const tabs = person.getByRole('navigation', { name: 'Parts of the room' });
  return tabs
    .getByRole('button', { name: /^(Table|Feed)/ })
    .first()
    .click();
}

export async function chooseFile(person: Person, button: string, name: string, buffer: Buffer) {
  const chooser = person.waitForEvent('filechooser');
  await person.button(button).click();
  const mimeType = name.endsWith('.jpg') ? 'image/jpeg' : 'application/octet-stream';
  await (await chooser).setFiles({ name, mimeType, buffer });
}

export async function downloadBy(person: Person, button: string) {
  const started = person.waitForEvent('download');
  await person.button(button).click();
  const download = await started;
  const bytes = Buffer.concat(await (await download.createReadStream()).toArray());
  return { name: download.suggestedFilename(), bytes };
}

/** Exif with one tag, "turn a quarter clockwise", followed by something private. */
function exifSegment(secret: string): Buffer {
  const tiff = Buffer.from('4d4d002a000000080001011200030000000100060000' + '00000000', 'hex');
  const content = Buffer.concat([Buffer.from('Exif\0\0'), tiff, Buffer.from(secret)]);
  return Buffer.concat([Buffer.from([0xff, 0xe1, 0, content.length + 2]), content]);
}

/** A photo as a phone held upright saves it: on its side. Upright, it is red above blue. */
export async function sidewaysPhoto(person: Person, secret: string): Promise<Buffer> {
  const dataUrl = await person.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 2400, height: 1200 });
    const context = canvas.getContext('2d');
    ['red', 'blue'].forEach((colour, half) => {
      context.fillStyle = colour;
      context.fillRect(half * 1200, 0, 1200, 1200);
    });
    return canvas.toDataURL('image/jpeg');
  });
  const jpeg = Buffer.from(dataUrl.split(',')[1], 'base64');
  return Buffer.concat([jpeg.subarray(0, 2), exifSegment(secret), jpeg.subarray(2)]);
}

/** The size of a picture on the page, and the colour near its top right corner. */
export function inspect(picture: Locator) {
  return picture.evaluate(async (image: HTMLImageElement) => {
    await image.decode();
    const { naturalWidth: width, naturalHeight: height } = image;
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context.drawImage(image, 10 - width, -10);
    const [red, , blue] = context.getImageData(0, 0, 1, 1).data;
    return { width, height, top: red > blue ? 'red' : 'blue' };
  });
}

export const field = (person: Person, name: string) =>
  person.getByRole('textbox', { name, exact: true });

export const saveButton = (person: Person) =>
  person.getByRole('button', { name: 'Save', exact: true });

export interface BroughtFile {
  name: string;
  /** In base64. Without it, the file is `size` zeros. */
  data?: string;
  size?: number;
}

/** A PNG of a page of text, on paper or on nothing. */
export async function page(person: Person, name: string, look = {}) {
  const url = await person.evaluate(
    ({ words, ink, paper, width, height }) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const context = canvas.getContext('2d');
      context.fillStyle = paper;
      context.fillRect(0, 0, width, height);
      Object.assign(context, { fillStyle: ink, font: '23px serif' });
      for (let line = 3; line < 50; line++) context.fillText(`${words} `.repeat(9), 99, line * 33);
      return canvas.toDataURL();
    },
    { words: name, ink: 'black', paper: 'white', width: 1240, height: 1754, ...look },
  );
  return { name, data: url.split(',')[1] };
}

/** Drops or pastes files where the focus is. Says whether the browser was kept from opening them. */
export function bring(person: Person, how: 'drop' | 'paste', files: BroughtFile[]) {
  return person.evaluate(
    ([how, files]) => {
      const dataTransfer = new DataTransfer();
      for (const { name, data, size } of files) {
        const bytes = data
          ? Uint8Array.from(atob(data), (c) => c.charCodeAt(0))
          : new Uint8Array(size);
        dataTransfer.items.add(new File([bytes], name, { type: 'image/jpeg' }));
      }
      const init = { bubbles: true, cancelable: true, dataTransfer, clipboardData: dataTransfer };
      const events =
        how === 'drop'
          ? [new DragEvent('dragover', init), new DragEvent('drop', init)]
          : [new ClipboardEvent('paste', init)];
      return events.every((event) => !document.activeElement.dispatchEvent(event));
    },
    [how, files] as const,
  );
}

/** Holds back uploads, and gives the function that lets them through. */
export async function holdUploads(person: Person): Promise<() => void> {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await person.route('**/images', async (route) => {
    if (route.request().method() === 'POST') await released;
    await route.continue();
  });
  return release;
}
