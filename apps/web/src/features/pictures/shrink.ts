import { RoomError } from '@open-stakes/client';
import { isOpaque } from './pixels.ts';

export const SCENE_PIXELS = 2000;
export const PORTRAIT_PIXELS = 512;
const QUALITY = 0.85;
/** Decoding a larger file could take more memory than a phone gives to a tab. */
const LARGEST_MEGABYTES = 50;

function unreadable(cause?: unknown): RoomError {
  const message = 'It could not be read as a picture. Use PNG, JPEG, WebP or GIF.';
  return new RoomError({ code: 'invalid', message }, { cause });
}

function encode(canvas: HTMLCanvasElement, type: string): Promise<Blob> {
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(unreadable())), type, QUALITY);
  });
}

/**
 * Draws the picture again, no larger than `longestSide`. Only the pixels carry over, so a photo's
 * place, time and camera never leave this device. The file's name and type count for nothing.
 */
export async function shrink(file: File, longestSide: number): Promise<Blob> {
  if (file.size > LARGEST_MEGABYTES * 1e6) {
    const message = `It is too large. A picture's file can be at most ${LARGEST_MEGABYTES} MB.`;
    throw new RoomError({ code: 'too-large', message });
  }
  const bitmap = await createImageBitmap(file).catch((cause: unknown) => {
    throw unreadable(cause);
  });
  const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(bitmap.width * scale));
  canvas.height = Math.max(1, Math.round(bitmap.height * scale));

  const context = canvas.getContext('2d');
  if (!context) throw unreadable();
  // eslint-disable-next-line baseline/use-baseline -- Firefox ignores it, and smooths in its own way
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();

  const blob = await encode(canvas, 'image/webp');
  if (blob.type === 'image/webp') return blob;
  // Safari gives a PNG in its place, which would bloat a photo. JPEG has no clear parts.
  const pixels = context.getImageData(0, 0, canvas.width, canvas.height);
  return isOpaque(pixels) ? encode(canvas, 'image/jpeg') : blob;
}
