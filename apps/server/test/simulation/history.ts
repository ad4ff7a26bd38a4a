import type { RoomState, Transition } from '@open-stakes/rules';

/** What has really been written, noted apart from the store so that it can be held to it. */
export class History {
  /** The state that the rules gave for the latest step. */
  state: RoomState;
  readonly commitsOf = new Map<string, number>();
  /** Every command that has been sent, by its id. */
  readonly commands = new Map<string, object>();
  readonly entries = new Set<string>();
  /** Drawn, and not yet revealed by a stored receipt. */
  readonly secretSeeds = new Set<string>();
  /** The tokens whose names are marked as secret. Even their ids must reach no player. */
  readonly secretTokens = new Set<string>();

  note({ state, entries, effects }: Transition, commandId?: string): void {
    this.state = state;
    if (commandId) this.commitsOf.set(commandId, (this.commitsOf.get(commandId) ?? 0) + 1);
    for (const { entry } of entries) this.entries.add(entry.id);
    for (const effect of effects) {
      if (effect.kind === 'receipt') this.secretSeeds.delete(effect.record.seed);
      const put = effect.change?.put;
      if (put?.name?.startsWith('SECRET')) this.secretTokens.add(put.id);
    }
  }
}
