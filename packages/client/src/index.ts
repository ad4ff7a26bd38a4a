export { connect } from './connect.ts';
export { RoomError } from './room-error.ts';
export { createRoom, describeRoom, joinRoom, newSeatKey } from './rooms.ts';
export type * from './types.ts';
