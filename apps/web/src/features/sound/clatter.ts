const KNOCK_SECONDS = 0.05;
const STALE_MS = 500;
const MOST_DICE_HEARD = 3;

/** When a die strikes the table, in seconds: each bounce comes sooner and softer. */
const BOUNCES = [0, 0.22, 0.39, 0.52, 0.61, 0.67];

function fadingNoise(context: AudioContext): AudioBuffer {
  const length = Math.round(context.sampleRate * KNOCK_SECONDS);
  const buffer = context.createBuffer(1, length, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < length; index++) {
    samples[index] = (Math.random() * 2 - 1) * (1 - index / length) ** 4;
  }
  return buffer;
}

function knock(context: AudioContext, delay: number, gain: number): void {
  const noise = new AudioBufferSourceNode(context, { buffer: fadingNoise(context) });
  const frequency = 1500 + Math.random() * 1200;
  const wood = new BiquadFilterNode(context, { type: 'bandpass', frequency, Q: 5 });
  noise.connect(wood).connect(new GainNode(context, { gain })).connect(context.destination);
  noise.start(context.currentTime + delay);
}

/** Dice on a wooden table, synthesised so that there is nothing to download. */
export async function clatter(context: AudioContext, dice: number): Promise<void> {
  // Browsers stay silent until the first click. Queued sounds would then all play at once.
  const asked = performance.now();
  await context.resume();
  if (performance.now() - asked > STALE_MS) return;

  for (let die = 0; die < Math.min(dice, MOST_DICE_HEARD); die++) {
    BOUNCES.forEach((time, bounce) => knock(context, time + Math.random() * 0.06, 0.75 ** bounce));
  }
}
