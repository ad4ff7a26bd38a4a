/** "1 action", "3 actions". */
export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

const conjunction = new Intl.ListFormat('en-GB');

/** "Ana, Bruno and Sam". */
export function listOf(items: readonly string[]): string {
  return conjunction.format(items);
}

export function sameName(left: string, right: string): boolean {
  return left.toLowerCase() === right.toLowerCase();
}

/** Tells two people called Sam apart: the second is "Sam (2)". */
export function uniqueName(name: string, others: readonly { name: string }[]): string {
  let candidate = name;
  for (let number = 2; others.some((other) => sameName(other.name, candidate)); number++) {
    candidate = `${name} (${number})`;
  }
  return candidate;
}
