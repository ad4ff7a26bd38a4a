import { refuse, RefusalError, type Refusal } from './refusal.ts';

type Key = string | number;

/**
 * A place in a value from a file. Its checks throw at the first contradiction, so each may rely on
 * those before it.
 */
export class Place {
  readonly #path: readonly Key[];

  constructor(path: readonly Key[] = []) {
    this.#path = path;
  }

  at(...keys: Key[]): Place {
    return new Place([...this.#path, ...keys]);
  }

  /** `problem` finishes a sentence that starts with the name of this place. */
  refuse(code: 'invalid' | 'limit', problem: string): never {
    const subject = this.#path.length > 0 ? `The field "${this.#path.join('.')}"` : 'It';
    throw new RefusalError(refuse(code, `${subject} ${problem}.`));
  }

  check(holds: boolean, problem: string): void {
    if (!holds) this.refuse('invalid', problem);
  }

  each<Item>(items: readonly Item[], check: (item: Item, place: Place) => void): void {
    items.forEach((item, index) => check(item, this.at(index)));
  }

  /** The id here, unless it is null, must be that of one of `items`. */
  refersTo(id: string | null, items: readonly { id: string }[], what: string): void {
    this.check(id === null || items.some((item) => item.id === id), `names no ${what}`);
  }

  namesCharacter(id: string | null, cast: readonly { id: string }[]): void {
    this.refersTo(id, cast, 'character of the cast');
  }

  distinct(values: readonly Key[], what: string): void {
    this.check(new Set(values).size === values.length, `has the same ${what} twice`);
  }

  distinctIds(items: readonly { id: string }[]): void {
    this.distinct(
      items.map(({ id }) => id),
      'id',
    );
  }

  /** The list here must name characters of the cast, each at most once. */
  listsCharacters(ids: readonly string[], cast: readonly { id: string }[]): void {
    this.distinct(ids, 'character');
    this.each(ids, (id, place) => place.namesCharacter(id, cast));
  }
}

/** Gives the first refusal that the checks come to, if any. */
export function refusalOf(checks: (root: Place) => void): Refusal | null {
  try {
    checks(new Place());
    return null;
  } catch (error) {
    if (error instanceof RefusalError) return error.refusal;
    throw error;
  }
}
