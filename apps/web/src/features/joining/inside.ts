// What being in a room takes, and the join form does not. These two bring most of the rules with them.
export { connect } from '@open-stakes/client';
export { default as RoomProvider } from '../../room/RoomProvider.svelte';
