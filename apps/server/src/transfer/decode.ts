/** Thrown for bytes that are not text in the encoding that the file began in. */
export class NotTextError extends Error {
  override readonly name = 'NotTextError';

  constructor(options?: ErrorOptions) {
    super('The file is not UTF-8 or UTF-16 text. Save it as UTF-8 and try again.', options);
  }
}

const BYTES_TO_TELL = 2;

/** JSON begins with an ASCII character, so even without a BOM its zero byte shows the order. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}

function decode(decoder: InstanceType<typeof TextDecoder>, bytes: Uint8Array): string {
  try {
    return decoder.decode(bytes, { stream: true });
  } catch (cause) {
    throw new NotTextError({ cause });
  }
}

/**
 * Reads a JSON or JSON Lines file as editors save it: UTF-8 or UTF-16, with or without a BOM. No
 * character is split between pieces. Half a character at the end is dropped, since whatever parses
 * the text can then say that the file is cut off.
 */
export async function* decodeText(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | null = null;
  let start: Uint8Array = new Uint8Array();

  for await (const chunk of bytes) {
    if (decoder) {
      yield decode(decoder, chunk);
      continue;
    }
    start = Buffer.concat([start, chunk]);
    if (start.length < BYTES_TO_TELL) continue;
    // Fatal, because a file in another encoding would otherwise lose its accents silently.
    decoder = new TextDecoder(encodingOf(start), { fatal: true });
    yield decode(decoder, start);
  }
  if (!decoder) yield Buffer.from(start).toString();
}
