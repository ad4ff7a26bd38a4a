/**
 * Like `$derived`, for a value that seldom changes though what it is read from often does.
 * Svelte visits all that lies behind a derived whenever it may have changed, which adds up over a
 * whole feed. What lies behind this is visited only when it has.
 */
export function settled<Value>(read: () => Value): { readonly current: Value } {
  let current = $state.raw(read());
  $effect.pre(() => {
    current = read();
  });
  return {
    get current() {
      return current;
    },
  };
}
