import type { Locator } from '@playwright/test';
import type { Person } from './support/index.ts';

/** Opens a dialog of the top bar, by way of the menu where it is not in sight. */
export async function openPanel(person: Person, name: string): Promise<Locator> {
  await person.button('Menu').waitFor();
  const button = person.getByRole('button', { name, exact: true });
  if (!(await button.isVisible())) await person.button('Menu').click();
  await button.click();
  return person.getByRole('dialog', { name, exact: true });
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
