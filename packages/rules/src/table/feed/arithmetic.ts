import type { DiceFault } from '../../dice/check.ts';
import { totalOf } from '../../dice/notation/index.ts';
import { outcomeOf } from '../../games/tic/outcome.ts';
import type { EntryBody } from './entry.ts';

function addsUp(body: EntryBody): boolean {
  if (body.kind === 'talk.roll') return body.total === totalOf(body);
  if (body.kind !== 'tic.roll') return true;
  return body.outcome === outcomeOf(body.dice[0], body.helpers.length, body.against.face);
}

/** True faces prove little beside a false total or outcome. */
export function arithmeticFault(body: EntryBody): DiceFault | null {
  return addsUp(body)
    ? null
    : { kind: 'face', message: 'The result does not follow from the faces.' };
}
