import { randomUUID } from 'node:crypto';
import { open, unlink, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import type { Space } from './space.ts';

/** A file that has arrived whole, and can be read more than once. */
export interface Upload {
  size: number;
  read: (pieceBytes: number) => AsyncIterable<Buffer>;
}

export interface Incoming {
  /** Whom to count its bytes against. */
  sender: string;
  chunks: AsyncIterable<Buffer>;
  /** What the sender says is coming, or 0. */
  declaredBytes: number;
  /** Aborted once nobody is waiting for the answer. */
  signal: AbortSignal;
}

async function* piecesOf(file: FileHandle, size: number, pieceBytes: number, signal: AbortSignal) {
  for (let position = 0; position < size; position += pieceBytes) {
    signal.throwIfAborted();
    const buffer = Buffer.alloc(Math.min(pieceBytes, size - position));
    await file.read({ buffer, position });
    yield buffer;
  }
}

/**
 * Receives a file on disk, and only then works on it. However slowly it comes, it takes no memory
 * and holds nothing that anyone else is waiting for.
 */
export async function withUpload<Result>(
  { sender, chunks, declaredBytes, signal }: Incoming,
  space: Space,
  work: (upload: Upload) => Promise<Result>,
): Promise<Result> {
  await space.checkUpload(sender, declaredBytes);
  const path = join(space.uploadFolder, `upload-${randomUUID()}`);
  const file = await open(path, 'ax+', 0o600);
  let size = 0;
  try {
    // Once unlinked, the file vanishes with its handle, even if the process is killed.
    await unlink(path);
    for await (const chunk of chunks) {
      await space.checkUpload(sender, chunk.length);
      space.countUpload(sender, chunk.length);
      size += chunk.length;
      await file.appendFile(chunk);
    }
    return await work({ size, read: (pieceBytes) => piecesOf(file, size, pieceBytes, signal) });
  } finally {
    space.countUpload(sender, -size);
    await file.close();
  }
}
