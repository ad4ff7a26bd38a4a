import { RoomError } from '@open-stakes/client';

/** Room for a full notebook, or for the pictures that Google Docs puts inside a file. */
const LARGEST_MEGABYTES = 25;
const SNIFFED_BYTES = 200;

export interface Notes {
  /** The title of whatever stands under no heading. */
  name: string;
  text: string;
}

function isPicture(file: File): boolean {
  if (isNamedAsNotes(file)) return false;
  return file.type.startsWith('image/') || /\.(?:png|jpe?g|webp|gif)$/i.test(file.name);
}

export function isNamedAsNotes({ name }: File): boolean {
  return /\.(?:md|markdown|txt)$/i.test(name);
}

function refusal(message: string): RoomError {
  return new RoomError({ code: 'invalid', message });
}

/** Tells the one file that is imported from the pictures that were chosen beside it. */
export function sortChosen(files: File[]): { file: File; pictures: File[] } {
  const [file, second] = files.filter((chosen) => !isPicture(chosen));
  if (!file) throw refusal('A picture is not a text file. Choose it together with your notes.');
  if (second) {
    throw refusal(
      `Neither "${file.name}" nor "${second.name}" is a picture. Import one at a time.`,
    );
  }
  return { file, pictures: files.filter(isPicture) };
}

/** Unlike `Blob.text`, a `FileReader` honours the mark that opens a UTF-16 file. */
export function readBlob(blob: Blob, how: 'readAsText' | 'readAsDataURL'): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onloadend = () => {
      if (typeof reader.result === 'string') resolve(reader.result);
      else
        reject(refusal('This file could not be opened. It may be a folder, or have been moved.'));
    };
    reader[how](blob);
  });
}

/** A scenes file is known by how it starts, whatever it has been renamed to. */
export async function isScenesFile(file: File): Promise<boolean> {
  const start = await readBlob(file.slice(0, SNIFFED_BYTES), 'readAsText');
  return /\.json$/i.test(file.name) || /^\s*\{\s*"/.test(start);
}

export async function readNotesFile(file: File): Promise<Notes> {
  const { name, size } = file;
  if (size > LARGEST_MEGABYTES * 1e6) {
    throw refusal(`"${name}" is too large. A notes file can be at most ${LARGEST_MEGABYTES} MB.`);
  }
  const text = await readBlob(file, 'readAsText');
  if (text.trim() === '') throw refusal(`"${name}" is empty.`);
  if (text.includes('\0') || /^(?:%PDF-|\{\\rtf)/.test(text)) {
    throw refusal(`"${name}" is not a text file. Save it as Markdown (.md) or plain text (.txt).`);
  }
  return { name: name.replace(/\.\w+$/, '').replaceAll('_', ' '), text };
}
