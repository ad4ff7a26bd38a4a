import { RoomError } from '@open-stakes/client';
import { problem, type Problem, type RoomLink } from '@open-stakes/protocol';
import type * as z from 'zod/mini';

const PAYLOAD_TOO_LARGE = 413;
const TOO_LARGE: Problem = { code: 'too-large', message: 'That is more than this server accepts.' };
const INTERRUPTED: Problem = {
  code: 'unavailable',
  message: 'The upload did not get through. Check your connection and try again.',
};

export interface Destination {
  url: string;
  token: string;
}

export function inRoom({ base, room, key }: RoomLink, path: string): Destination {
  return { url: `${base}api/rooms/${room}/${path}`, token: key };
}

function problemOf(request: XMLHttpRequest): Problem {
  const stated = problem.safeParse(request.response);
  if (stated.success) return stated.data;
  return request.status === PAYLOAD_TOO_LARGE ? TOO_LARGE : INTERRUPTED;
}

/** Posts a file and reads the answer. It is not `fetch`, which cannot tell how far it has got. */
export function upload<Answer>(
  file: Blob,
  { url, token }: Destination,
  answer: z.ZodMiniType<Answer>,
  onProgress: (fraction: number) => void,
): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('POST', url);
    request.responseType = 'json';
    request.setRequestHeader('content-type', 'application/octet-stream');
    if (token) request.setRequestHeader('authorization', `Bearer ${token}`);
    request.upload.onprogress = ({ loaded, total }) => onProgress(total > 0 ? loaded / total : 0);
    request.onloadend = () => {
      const read = answer.safeParse(request.response);
      if (read.success) resolve(read.data);
      else reject(new RoomError(problemOf(request)));
    };
    request.send(file);
  });
}
