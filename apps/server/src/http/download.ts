import type { Response } from 'express';
import { pipeline } from 'node:stream/promises';

/** Streams a file out, no faster than it is taken. `fileName` gives its type too. */
export function download(
  response: Response,
  fileName: string,
  text: AsyncIterable<string>,
): Promise<void> {
  return pipeline(text, response.attachment(fileName));
}
