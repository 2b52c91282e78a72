/** Quiet table sounds, made from filtered noise. Silent unless the bettor turns them on. */

import { isSkipping } from "./pace.js";
import { settings } from "./settings.js";

/** Each burst is a delay and a length in seconds, a pitch in hertz, its sharpness, and a volume. */
const SOUNDS = {
  card: [[0, 0.13, 2400, 0.7, 0.12]],
  turn: [[0, 0.05, 1300, 1, 0.2]],
  chip: [
    [0, 0.03, 3600, 9, 0.7],
    [0.045, 0.03, 4300, 9, 0.4],
  ],
  pay: [0, 0.06, 0.11, 0.18, 0.23].map((delay) => [delay, 0.03, 3500 + delay * 4000, 9, 0.5]),
};

/** @type {AudioContext | undefined} */
let context;

/** iOS starts audio only during a press, and stops it again whenever the page is left. */
function wake() {
  if (!settings().sound) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume();
}

for (const press of ["click", "keydown", "change"]) addEventListener(press, wake);

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  // Sounds given to a sleeping context would all come out together when it woke.
  if (!settings().sound || isSkipping() || context?.state !== "running") return;
  for (const [delay, seconds, frequency, Q, gain] of SOUNDS[name]) {
    const length = Math.ceil(seconds * context.sampleRate);
    const buffer = context.createBuffer(1, length, context.sampleRate);
    const fading = Array.from(
      { length },
      (_, i) => (Math.random() * 2 - 1) * (1 - i / length) ** 2,
    );
    buffer.getChannelData(0).set(fading);
    const source = new AudioBufferSourceNode(context, { buffer });
    source
      .connect(new BiquadFilterNode(context, { type: "bandpass", frequency, Q }))
      .connect(new GainNode(context, { gain }))
      .connect(context.destination);
    source.start(context.currentTime + delay);
  }
}
