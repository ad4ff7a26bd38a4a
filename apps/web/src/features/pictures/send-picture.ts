import type { RoomLink } from '@open-stakes/protocol';
import { id } from '@open-stakes/rules';
import * as z from 'zod/mini';
import { inRoom, upload } from '../files/upload.ts';
import { rememberImage } from './image-urls.ts';
import { PORTRAIT_PIXELS, SCENE_PIXELS, shrink } from './shrink.ts';

const storedImage = z.object({ image: id });

/** Gives the id of the stored image. */
export async function sendPicture(
  link: RoomLink,
  file: File,
  use: 'scene' | 'portrait',
  onProgress: (fraction: number) => void,
): Promise<string> {
  const blob = await shrink(file, use === 'scene' ? SCENE_PIXELS : PORTRAIT_PIXELS);
  const { image } = await upload(blob, inRoom(link, 'images'), storedImage, onProgress);
  rememberImage(image, blob);
  return image;
}
