import { fingerprintOf, sameValue } from '@open-stakes/rules';
import { onDestroy } from 'svelte';
import * as z from 'zod/mini';
import type { SavedText } from '../ui/saved-text.svelte.ts';
import { parseJson } from '../ui/storage.ts';

interface Edit<Values> {
  changes: Partial<Values>;
  /** What each changed field held when its author began to change it. */
  was: Record<string, unknown>;
}

/** How a draft outlasts its editor and a reload. */
export interface Keeping<Values> {
  open: () => SavedText;
  schema: z.ZodMiniType<Values>;
  /** True when it replaces nothing in the room. */
  isNew: boolean;
}

const anyFields = z.record(z.string(), z.unknown());
const keptEdit = z.object({ changes: anyFields, was: anyFields });

function readEdit<Values extends object>(keeping: Keeping<Values>, stored: Values): Edit<Values> {
  const fields = parseJson(keeping.open().value, anyFields) ?? {};
  // The first release kept all of the values, but not what they began from.
  const whole = { changes: fields, was: keeping.isNew ? anyFields.parse(stored) : {} };
  const { changes, was } = keptEdit.safeParse(fields).data ?? whole;
  const values = keeping.schema.safeParse({ ...stored, ...changes }).data;
  return { changes: values ? differences(values, stored) : {}, was };
}

export function differences<Values extends object>(values: Partial<Values>, from: Values) {
  const different: Partial<Values> = {};
  for (const field in from) {
    if (field in values && !sameValue(values[field], from[field])) different[field] = values[field];
  }
  return different;
}

/**
 * One person's unsaved changes to something that others can change too. The fields that they have
 * not touched follow the room. It lives as long as the component that makes it.
 */
export class Draft<Values extends object> {
  /** Whether it holds changes from an earlier visit to its editor. */
  wasKept = $state(false);
  isSaving = $state(false);
  isOpen = true;

  readonly #read: () => Values;
  readonly #keeping: Keeping<Values> | undefined;
  #edit = $state.raw<Edit<Values>>({ changes: {}, was: {} });
  #keptText = '';

  /** What the room holds now. */
  readonly stored = $derived.by(() => this.#read());
  readonly changes = $derived.by(() => differences(this.#edit.changes, this.stored));
  readonly values: Values = $derived({ ...this.stored, ...this.changes });
  readonly hasChanges = $derived(Object.keys(this.changes).length > 0);

  /** The changed fields that someone else has changed too. */
  readonly conflicts = $derived.by(() => {
    const fields: Extract<keyof Values, string>[] = [];
    for (const field in this.stored) {
      const isAsItWas = sameValue(this.#edit.was[field], this.stored[field]);
      if (field in this.changes && !isAsItWas) fields.push(field);
    }
    return fields;
  });

  constructor(read: () => Values, keeping?: Keeping<Values>) {
    this.#read = read;
    this.#keeping = keeping;
    onDestroy(() => (this.isOpen = false));
    if (!keeping) return;
    this.#keptText = keeping.open().value;
    this.#edit = readEdit(keeping, read());
    this.wasKept = Object.keys(this.#edit.changes).length > 0;
  }

  get whyNotSave(): string | null {
    if (this.conflicts.length === 0 || this.isSaving) return null;
    return 'There are two versions. Choose which to keep first.';
  }

  /** The `replaces` of a command that sends the changes. */
  get replaces(): string {
    return fingerprintOf(this.stored, this.changes);
  }

  change(values: Partial<Values>): void {
    const was = { ...this.#edit.was };
    for (const field in this.stored) {
      if (!(field in this.changes)) was[field] = this.stored[field];
    }
    this.#keep({ ...this.changes, ...values }, was);
  }

  /** Settles a conflict on a value that its author chose with both versions before them. */
  settle(field: Extract<keyof Values, string>, value: unknown): void {
    const was = { ...this.#edit.was, [field]: this.stored[field] };
    this.#keep({ ...this.changes, [field]: value }, was);
  }

  /** Runs `send`, and forgets what it sent if that says that it was saved. */
  async save(send: () => Promise<boolean>): Promise<boolean> {
    const clear = this.clearing();
    this.isSaving = true;
    const isSaved = await send().finally(() => (this.isSaving = false));
    if (isSaved) clear();
    return isSaved;
  }

  /** Gives a function that forgets these changes once they are saved, and keeps any made by then. */
  clearing(): () => void {
    const sent = this.values;
    return () => {
      const madeSince = differences(this.changes, sent);
      this.forget();
      if (Object.keys(madeSince).length > 0) this.change(madeSince);
    };
  }

  forget(): void {
    this.#edit = { changes: {}, was: {} };
    this.wasKept = false;
    const saved = this.#keeping?.open();
    // Another tab, or this editor opened anew, may have written a draft of its own since.
    if (saved?.value === this.#keptText) saved.value = '';
  }

  #keep(values: Partial<Values>, seen: Record<string, unknown>): void {
    const changes = differences(values, this.stored);
    const was = Object.fromEntries(Object.entries(seen).filter(([field]) => field in changes));
    this.#edit = { changes, was };
    this.#keptText = this.hasChanges ? JSON.stringify(this.#edit) : '';
    if (this.#keeping) this.#keeping.open().value = this.#keptText;
  }
}
