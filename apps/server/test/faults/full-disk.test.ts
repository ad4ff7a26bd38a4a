// Each server here has a small disk of its own, which is mounted for that process alone.
import { spawnSync } from 'node:child_process';
import { rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { campaign, importInto, png, tableWithFiles } from '../support/campaign.ts';
import { scratchFolder, UNHURRIED_ENV, useCli } from '../support/process.ts';
import { problemOf, roll, say } from '../support/table.ts';

const MB = 1_000_000;
const MOUNT = 'mount -t tmpfs -o size="$SIZE" tmpfs "$DATA_DIR" && exec "$@"';
const ON_OWN_DISK = ['unshare', '--map-root-user', '--mount', 'sh', '-c', MOUNT, 'sh'];

const cli = useCli();
const canMount =
  spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'tmpfs', '/mnt']).status === 0;
if (!canMount) console.warn('SKIPPED: the tests of a small disk, because none can be mounted.');

async function serveOnDisk(megabytes) {
  const dataDir = scratchFolder();
  const env = { ...UNHURRIED_ENV, DATA_DIR: dataDir, SIZE: `${megabytes * MB}` };
  const server = await cli.start(env, [], ON_OWN_DISK);
  const folder = `/proc/${server.pid}/root${dataDir}`;
  const filler = join(folder, 'filler');
  const free = () => statfsSync(folder).bavail * statfsSync(folder).bsize;
  return {
    ...server,
    free,
    fillUpTo: (bytesLeft) => writeFileSync(filler, Buffer.alloc(free() - bytesLeft)),
    removeFiller: () => rmSync(filler),
  };
}

/** Removing a message empties the write-ahead log, which then has no space of its own to reuse. */
async function emptyTheLog({ gm }) {
  await gm.play({ type: 'talk.remove', entry: await gm.play(say('Oops')) });
}

const pictureOf = (bytes) => png('x'.repeat(bytes));

describe.skipIf(!canMount)('on a small disk', () => {
  test('an import that does not fit is refused, gives its space back, and play goes on', async () => {
    const server = await serveOnDisk(30);
    const table = await campaign(server);
    const room = JSON.parse(await table.text('/export'));
    const withPictures = (count) => {
      const data = pictureOf(2 * MB).toString('base64');
      const images = Array.from({ length: count }, (_, n) => ({ id: `ipicture${n}`, data }));
      return JSON.stringify({ ...room, images });
    };
    const before = server.free();
    const refusal = { status: 409, message: expect.stringContaining('keeps its last 6 MB free') };

    // One is too large by its declared size, one as it arrives, and one only as it is stored.
    const streamed = ReadableStream.from([Buffer.from(withPictures(12))]);
    expect(await problemOf(importInto(server, withPictures(12)))).toMatchObject(refusal);
    expect(await problemOf(importInto(server, streamed, { duplex: 'half' }))).toMatchObject(
      refusal,
    );
    const late = await problemOf(importInto(server, withPictures(5)));
    expect(late).toMatchObject(refusal);
    expect(late.message).toMatch(/item \d of "images"/);

    expect(server.free()).toBeGreaterThanOrEqual(before);
    await table.ana.play(roll());
    expect((await importInto(server, withPictures(1))).status).toBe(201);
  });

  test('uploads stop at the reserve, and a room can be deleted from a nearly full disk', async () => {
    const server = await serveOnDisk(30);
    const [full, other] = [await tableWithFiles(server), await tableWithFiles(server)];
    let uploads = 0;
    while ((await full.post('/images', pictureOf(MB))).status === 201) uploads++;
    expect(uploads).toBeGreaterThanOrEqual(16);
    await other.ana.play(say('There is still room to play.'));

    await emptyTheLog(other);
    server.fillUpTo(MB);
    expect((await full.call('', full.keys.gm, { method: 'DELETE' })).status).toBe(204);
    expect(await full.ana.closedWith()).toBe('no-room');
    expect(server.free()).toBeGreaterThan(uploads * MB - MB);
    await other.ana.play(roll());
  });

  test("one sender's unfinished upload cannot take all the space from others", async () => {
    const server = await serveOnDisk(30);
    const table = await tableWithFiles(server);
    let leastFree = Infinity;
    async function* endless() {
      for (let count = 0; count < 400; count++) {
        leastFree = Math.min(leastFree, server.free());
        yield Buffer.alloc(100_000, ' ');
      }
    }
    const refused = await importInto(server, ReadableStream.from(endless()), { duplex: 'half' });
    expect(refused.status).toBe(409);
    expect(leastFree).toBeGreaterThan(12 * MB);
    await table.upload(pictureOf(MB));
  });

  test('on a disk with nothing left, the answer says that the room is untouched', async () => {
    const server = await serveOnDisk(10);
    const table = await campaign(server);
    await emptyTheLog(table);
    const before = await table.text('/export');

    server.fillUpTo(0);
    expect(await problemOf(table.call('', table.keys.gm, { method: 'DELETE' }))).toMatchObject({
      status: 503,
      message: expect.stringContaining('It is untouched'),
    });
    expect(await table.text('/export')).toBe(before);
    server.removeFiller();
    await table.ana.play(roll());
  });
});
