/** Short sounds, synthesised on the spot. Nothing is heard before the player's first tap or key. */

/**
 * A voice: its waveform or "noise", the pitch it starts and ends on, its length in seconds, its volume, its delay.
 * @typedef {[OscillatorType | "noise", number, number, number, number, number?]} Voice
 */

/** Plucked notes, one after another. @param {number} pace @param {number[]} pitches @returns {Voice[]} */
const tune = (pace, ...pitches) => pitches.map((hz, i) => ["triangle", hz, hz, 0.45, 0.22, i * pace]);
/** A body of sound under a slap of noise. @param {number} hz @param {number} slap @param {number} seconds @returns {Voice[]} */
const thump = (hz, slap, seconds) => [
  ["sine", hz, hz / 3, seconds, 0.8],
  ["noise", slap, slap / 4, seconds * 0.7, 0.8],
];

/** @type {Record<string, Voice[]>} */
const SOUNDS = {
  whoosh: [["noise", 500, 2600, 0.2, 0.5]],
  hit: thump(190, 2200, 0.14),
  heavy: thump(130, 1500, 0.34),
  fall: thump(95, 420, 0.3),
  blast: thump(110, 900, 0.55),
  block: [
    ["triangle", 760, 520, 0.07, 0.45],
    ["noise", 3000, 1800, 0.05, 0.5],
  ],
  charge: [
    ["triangle", 110, 520, 0.5, 0.25],
    ["noise", 250, 2200, 0.5, 0.3],
  ],
  gong: [1, 1.48, 2.07, 2.74, 3.9, 5.3].map((ratio) => ["sine", 116 * ratio, 112 * ratio, 1.6, 0.3 / ratio]),
  card: [["noise", 2400, 5000, 0.08, 0.35]],
  flip: [0, 0.06].map((delay) => ["noise", 1500 + delay * 30000, 4200, 0.05, 0.35, delay]),
  dice: [0, 0.07, 0.12, 0.21, 0.27].map((delay, i) => [
    "noise",
    1700 + (i % 3) * 600,
    1500,
    0.035,
    0.7,
    delay,
  ]),
  heal: tune(0.07, 587, 784, 880, 1175),
  win: tune(0.11, 392, 440, 587, 659, 784),
  lose: tune(0.19, 392, 330, 294, 220),
  turn: tune(0.09, 587, 880),
};

/** @type {{context: AudioContext, output: AudioNode, noise: AudioBuffer} | null} */
let audio = null;
let muted = false;

function open() {
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  const output = new GainNode(context, { gain: 0.45 });
  output.connect(context.createDynamicsCompressor()).connect(context.destination);
  return { context, output, noise };
}

/** Browsers warn about audio that starts outside a gesture, so it starts only inside one. @param {Event} event */
function wake(event) {
  if (muted || !event.isTrusted || navigator.userActivation?.isActive === false || !window.AudioContext)
    return;
  audio ??= open();
  if (audio.context.state !== "running") audio.context.resume().catch(() => {});
}
for (const type of ["click", "keydown"]) window.addEventListener(type, wake);

/** @param {NonNullable<typeof audio>} audio @param {Voice} voice */
function sing({ context, output, noise }, [wave, from, to, seconds, volume, delay = 0]) {
  const start = context.currentTime + delay;
  const end = start + seconds;
  const source =
    wave === "noise"
      ? new AudioBufferSourceNode(context, { buffer: noise })
      : new OscillatorNode(context, { type: wave });
  const pitched =
    source instanceof OscillatorNode ? source : new BiquadFilterNode(context, { type: "bandpass" });
  if (pitched !== source) source.connect(pitched);
  pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  const level = new GainNode(context, { gain: 0 });
  // A rising sound swells; any other is struck.
  const peak = start + (to > from ? seconds * 0.6 : 0.004);
  level.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, peak)
    .exponentialRampToValueAtTime(0.001, end);
  pitched.connect(level).connect(output);
  source.start(start);
  source.stop(end);
}

/** @param {string} name whoosh, hit, heavy, block, fall, blast, charge, heal, gong, card, dice, flip, win, lose or turn. */
export function playSound(name) {
  if (!Object.hasOwn(SOUNDS, name)) throw new RangeError(`There is no sound "${name}".`);
  if (muted || audio?.context.state !== "running") return;
  for (const voice of SOUNDS[name]) sing(audio, voice);
}

/** @param {boolean} silent */
export function setMuted(silent) {
  muted = silent;
}
