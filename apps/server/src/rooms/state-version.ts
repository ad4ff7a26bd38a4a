import { STATE_VERSION } from '@open-stakes/rules';
import { problemError } from '../problems.ts';

export function assertReadable({ version }: { version: number }): void {
  if (version <= STATE_VERSION) return;
  const message = 'This room was saved by a newer version of Open Stakes than this server runs.';
  throw problemError('version', message);
}

export function isOutdated({ version }: { version: number }): boolean {
  return version < STATE_VERSION;
}
