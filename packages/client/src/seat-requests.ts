import { absentSeats, seatRequestState, type RoomLink } from '@open-stakes/protocol';
import { callRoom, postJson, read } from './http.ts';

// The web app's way back to a lost seat. Each takes the room's current player link.

export async function listAbsentSeats(link: RoomLink) {
  return (await read(await callRoom(fetch, link, 'seats'), absentSeats)).seats;
}

export async function askForSeat(link: RoomLink, asking: { seat: string; key: string }) {
  return read(await callRoom(fetch, link, 'seat-requests', postJson(asking)), seatRequestState);
}

export async function checkSeatRequest(link: RoomLink, request: string) {
  return read(await callRoom(fetch, link, `seat-requests/${request}`), seatRequestState);
}

export async function withdrawSeatRequest(link: RoomLink, request: string): Promise<void> {
  await callRoom(fetch, link, `seat-requests/${request}`, { method: 'DELETE' });
}
