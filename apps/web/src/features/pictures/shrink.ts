import { RoomError } from '@open-stakes/client';

export const SCENE_PIXELS = 2000;
export const PORTRAIT_PIXELS = 512;
const QUALITY = 0.85;

function unreadable(file: File, cause?: unknown): RoomError {
  const message = `"${file.name}" could not be read as a picture. Use PNG, JPEG, WebP or GIF.`;
  return new RoomError({ code: 'invalid', message }, { cause });
}

function encode(canvas: HTMLCanvasElement, type: string): Promise<Blob | null> {
  return new Promise((resolve) => canvas.toBlob(resolve, type, QUALITY));
}

/**
 * Draws the picture again, upright and no larger than `longestSide`. Only the pixels carry over,
 * so a photo's place, time and camera never leave this device.
 */
export async function shrink(file: File, longestSide: number): Promise<Blob> {
  const bitmap = await createImageBitmap(file).catch((cause: unknown) => {
    throw unreadable(file, cause);
  });
  const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(bitmap.width * scale);
  canvas.height = Math.ceil(bitmap.height * scale);

  const context = canvas.getContext('2d');
  if (!context) throw unreadable(file);
  // eslint-disable-next-line baseline/use-baseline -- Firefox ignores it, and smooths in its own way
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();

  // A browser that cannot write WebP falls back to PNG, which would bloat a photo.
  const blob = await encode(canvas, file.type === 'image/jpeg' ? 'image/jpeg' : 'image/webp');
  if (!blob) throw unreadable(file);
  return blob;
}
