import { isLoopback, networkAddresses } from '@open-stakes/protocol';
import type { Room } from '../../room/room.svelte.ts';
import { BASE } from '../../routes.ts';
import { SavedText } from '../../ui/saved-text.svelte.ts';
import { Fetched } from '../files/fetched.svelte.ts';

const isLocal = (address: string) => isLoopback(new URL(address).hostname);

class Network {
  /** Where the rest of its network reaches a server that this page reaches on loopback. */
  addresses = $state.raw<readonly string[]>([]);
  readonly #chosen = new SavedText('open-stakes:network-address');

  get address(): string | undefined {
    return this.addresses.includes(this.#chosen.value) ? this.#chosen.value : this.addresses[0];
  }

  set address(address: string | undefined) {
    this.#chosen.value = address ?? '';
  }
}

export const network = new Network();

/** Keeps `network` current while a component lives, also when the server is started another way. */
export function watchNetwork(room: Room): void {
  if (!room.isGm || !isLocal(BASE)) return;
  const fetched = new Fetched(room, networkAddresses, () => ({ path: 'addresses', revision: 0 }));
  $effect(() => {
    if (fetched.value) network.addresses = fetched.value.addresses;
  });
}

/** The server's address in a link that another device is to open. This page stays where it is. */
export function sharedBase({ publicUrl }: Room): string {
  if (publicUrl !== null && !isLocal(publicUrl)) return publicUrl;
  return network.address ?? BASE;
}

/** Who can open this room's links. */
export function reachOf(room: Room): 'this-computer' | 'this-network' | 'as-given' {
  const base = sharedBase(room);
  if (isLocal(base)) return 'this-computer';
  return base === network.address ? 'this-network' : 'as-given';
}
