import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const SUFFIX = process.platform === 'win32' ? '.exe' : '';

/** The path of the first of these programs that is on the PATH or in `otherFolders`, if any is. */
export function findProgram(names, otherFolders = []) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...otherFolders];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name + SUFFIX)));
  return paths.find(existsSync);
}
