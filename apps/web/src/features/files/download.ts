import { RoomError, type RoomClient } from '@open-stakes/client';

/** The browser needs the object URL until it has begun to write the file. */
const SAVING_MS = 60_000;
const LONGEST_STEM = 80;

/** A name that every file system takes, in whatever script the title is written. */
export function fileName(words: readonly string[], extension: string): string {
  const parts = words.join(' ').match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const stem = Array.from(parts.join('-').toLowerCase()).slice(-LONGEST_STEM).join('');
  return `${stem}.${extension}`;
}

async function fetchBlob(client: RoomClient, path: string): Promise<Blob> {
  const response = await client.request(path);
  return response.blob().catch((cause: unknown) => {
    const message = 'The download was cut off, and nothing was saved. Try again.';
    throw new RoomError({ code: 'unavailable', message }, { cause });
  });
}

export function saveBlob(blob: Blob, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), SAVING_MS);
}

/** A link cannot send a key, so the file is fetched first and then handed to the browser. */
export async function download(client: RoomClient, path: string, name: string): Promise<void> {
  saveBlob(await fetchBlob(client, path), name);
}
