export function byId<Item extends { id: string }>(
  items: readonly Item[],
  id: string | null | undefined,
): Item | undefined {
  return items.find((item) => item.id === id);
}

/** For what a guard has already checked. Throwing refuses the command and changes nothing. */
export function must<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw new Error('A guard let a missing value through');
  return value;
}

export function removeById(items: { id: string }[], id: string): void {
  const index = items.findIndex((item) => item.id === id);
  if (index >= 0) items.splice(index, 1);
}
