import { crc32, deflateSync } from 'node:zlib';

type Colour = number[];

const PALETTES = {
  bright: {
    top: [120, 190, 250],
    low: [255, 244, 214],
    sun: [255, 255, 255],
    wall: [236, 190, 140],
  },
  dark: { top: [10, 8, 40], low: [96, 34, 70], sun: [250, 240, 200], wall: [14, 8, 22] },
};

export type Light = keyof typeof PALETTES;

function chunk(type: string, data: Buffer): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** `colourAt` is asked in fractions of the picture's height. */
function png(width: number, height: number, colourAt: (x: number, y: number) => Colour): Buffer {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const stride = 1 + width * 3;
  const rows = Buffer.alloc(stride * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      rows.set(colourAt(x / height, y / height), y * stride + 1 + x * 3);
  }
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** An arcade against the sky, at noon or at night. */
export function scenery(light: Light): Buffer {
  const { top, low, sun, wall } = PALETTES[light];
  return png(960, 540, (x, y) => {
    const inArch = Math.hypot((x % 0.22) - 0.11, Math.min(y - 0.72, 0)) < 0.075 && y < 0.9;
    if (y > 0.56 && !inArch) return wall;
    if (Math.hypot(x - 1.2, y - 0.24) < 0.11) return sun;
    return top.map((value, channel) => value + (low[channel] - value) * y);
  });
}

/** A head and shoulders against this colour. */
export function face(ground: Colour): Buffer {
  return png(128, 128, (x, y) => {
    if (Math.hypot(x - 0.5, y - 0.42) < 0.22) return [232, 196, 164];
    return Math.hypot(x - 0.5, y - 1.08) < 0.42 ? [40, 32, 52] : ground;
  });
}

/** A picture that is much taller than it is wide. */
export function tower(): Buffer {
  const { top, wall } = PALETTES.bright;
  return png(400, 700, (x, y) => (Math.abs(x - 0.29) < 0.12 && y > 0.15 ? wall : top));
}
