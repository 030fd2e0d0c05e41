// Music, ambience and effects on Web Audio, for audio.py.
//
// A browser allows sound only after a press, so none is fetched before the first.

import manifest from "./manifest.js";

const SAMPLE_RATE = 44_100;
const SEAM_FRAMES = 128;
const MOST_EFFECTS = 16;

let context = null;
let effectsPlaying = 0;
const effects = new Map();
const volumes = { music: 0, effects: 0 };
const buses = {};
const layers = { music: { bus: "music" }, ambience: { bus: "effects" } };

function wake() {
  if (!context && globalThis.AudioContext) {
    context = new AudioContext({ sampleRate: SAMPLE_RATE });
    for (const [name, gain] of Object.entries(volumes)) {
      buses[name] = new GainNode(context, { gain });
      buses[name].connect(context.destination);
    }
    for (const name of manifest.sounds) decode("sounds", name).then((each) => effects.set(name, each));
    Object.values(layers).forEach(crossFade);
  }
  if (context && context.state !== "running") context.resume();
}
for (const type of ["keydown", "mousedown", "pointerup", "gamepadconnected"]) {
  addEventListener(type, wake);
}

/** Null if it cannot be had: the game goes on without it. */
async function decode(folder, name) {
  try {
    const response = await fetch(new URL(`${folder}/${name}.ogg`, import.meta.url));
    return await context.decodeAudioData(await response.arrayBuffer());
  } catch (error) {
    console.warn(`Cannot play ${name}: ${error}`);
    return null;
  }
}

/** The old track plays on until the new one can be heard, so that there is no gap. */
async function crossFade(layer) {
  const { wanted } = layer;
  if (!context || !wanted) return;
  const buffer = manifest.music.includes(wanted.name) ? await decode("music", wanted.name) : null;
  if (layer.wanted !== wanted) return;
  // An approach is all but complete after four of its time constants.
  const [now, pace] = [context.currentTime, wanted.seconds / 4];
  layer.playing?.fader.gain.setTargetAtTime(0, now, pace);
  layer.playing?.source.stop(now + 2 * wanted.seconds);
  layer.playing = null;
  if (buffer) {
    closeSeam(buffer);
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    const fader = new GainNode(context, { gain: 0 });
    fader.gain.setTargetAtTime(1, now, pace);
    source.connect(fader).connect(buses[layer.bus]);
    source.start();
    layer.playing = { source, fader };
  }
}

/** Vorbis rounds the two ends of a file differently, so the last samples are bent to the first. */
function closeSeam(buffer) {
  for (let channel = 0; channel < buffer.numberOfChannels; channel++) {
    const samples = buffer.getChannelData(channel);
    const step = samples[0] - (2 * samples.at(-1) - samples.at(-2));
    for (let back = 1; back < SEAM_FRAMES; back++) {
      samples[samples.length - back] += step * (1 - back / SEAM_FRAMES);
    }
  }
}

export const commands = {
  loop(layer, name, seconds) {
    layers[layer].wanted = { name, seconds };
    crossFade(layers[layer]);
  },
  playEffect(name, fallback) {
    const buffer = effects.get(manifest.sounds.includes(name) ? name : fallback);
    if (!buffer || context.state !== "running" || effectsPlaying >= MOST_EFFECTS) return;
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(buses.effects);
    source.onended = () => effectsPlaying--;
    source.start();
    effectsPlaying++;
  },
  setVolumes(music, effects) {
    Object.assign(volumes, { music, effects });
    for (const [name, bus] of Object.entries(buses)) bus.gain.value = volumes[name];
  },
};
