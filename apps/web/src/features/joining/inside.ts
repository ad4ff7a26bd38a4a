// The code that a room needs and the join form does not. These two bring most of the rules along.
export { connect } from '@open-stakes/client';
export { default as RoomProvider } from '../../room/RoomProvider.svelte';
