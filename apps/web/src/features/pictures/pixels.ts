const OPAQUE = 255;
const CHANNELS = 4;
const SAMPLE_SIDE = 64;
/** Ink brighter than this, out of 255, would be lost on paper. */
const PALE_INK = 190;

export function isOpaque({ data }: ImageData): boolean {
  for (let alpha = CHANNELS - 1; alpha < data.length; alpha += CHANNELS) {
    if (data[alpha] !== OPAQUE) return false;
  }
  return true;
}

function brightnessOfInk({ data }: ImageData): number {
  let light = 0;
  let ink = 0;
  for (let pixel = 0; pixel < data.length; pixel += CHANNELS) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = data.subarray(pixel, pixel + CHANNELS);
    light += alpha * (0.3 * red + 0.59 * green + 0.11 * blue);
    ink += alpha;
  }
  return ink === 0 ? 0 : light / ink;
}

/** The colour to put behind a picture with clear parts, so that it reads in either theme. */
export function backingFor(image: HTMLImageElement): string | undefined {
  const context = document.createElement('canvas').getContext('2d');
  if (!context) return undefined;
  context.drawImage(image, 0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
  const sample = context.getImageData(0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
  if (isOpaque(sample)) return undefined;
  return brightnessOfInk(sample) > PALE_INK ? 'var(--dark-backing)' : 'var(--light-backing)';
}
