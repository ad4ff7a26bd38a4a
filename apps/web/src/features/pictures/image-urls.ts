import type { RoomClient } from '@open-stakes/client';

/** An `<img>` cannot send a key, so each image is fetched once and shown from memory. */
const urls = new Map<string, Promise<string>>();

export function imageUrl(client: RoomClient, image: string): Promise<string> {
  const known = urls.get(image);
  if (known) return known;

  const url = client
    .request(`images/${image}`)
    .then((response) => response.blob())
    .then((blob) => URL.createObjectURL(blob));
  urls.set(image, url);
  url.catch(() => urls.delete(image));
  return url;
}

/** Spares the uploader from fetching what they have just sent. */
export function rememberImage(image: string, blob: Blob): void {
  urls.set(image, Promise.resolve(URL.createObjectURL(blob)));
}
