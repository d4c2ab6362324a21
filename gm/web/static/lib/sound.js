// Sounds, made on the spot from oscillators and noise.

import { pref } from "./prefs.js";

/** @typedef {[wave: OscillatorType | "noise", from: number, to: number, seconds: number, delay?: number]} Note */

/**
 * @param {OscillatorType} wave
 * @param {number} step
 * @param {number[]} pitches
 * @returns {Note[]}
 */
const tune = (wave, step, pitches) =>
  pitches.map((pitch, place) => [wave, pitch, pitch, 3 * step, place * step]);

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  pick: [["sine", 520, 700, 0.06]],
  deal: [["noise", 5000, 1800, 0.09]],
  play: [
    ["noise", 2400, 500, 0.12],
    ["triangle", 260, 390, 0.16],
  ],
  hit: [
    ["noise", 1500, 250, 0.13],
    ["square", 170, 70, 0.1],
  ],
  magic: [
    ["sine", 900, 240, 0.25],
    ["triangle", 1350, 360, 0.2],
  ],
  fall: [["sawtooth", 210, 45, 0.32]],
  boom: [
    ["noise", 600, 60, 0.45],
    ["sine", 95, 38, 0.45],
  ],
  drum: [
    ["sine", 130, 55, 0.2],
    ["sine", 130, 55, 0.28, 0.16],
  ],
  refuse: [["square", 150, 120, 0.12]],
  heal: tune("sine", 0.06, [523, 659, 784]),
  turn: tune("sine", 0.1, [587, 880]),
  omen: tune("sawtooth", 0.22, [110, 104, 82]),
  win: tune("triangle", 0.13, [392, 523, 659, 784, 1047]),
  lose: tune("triangle", 0.24, [392, 349, 311, 262]),
};
const LOUDNESS = 0.11;

/** @type {AudioContext | undefined} */
let shared;

export function isAudible() {
  return pref("sound") === "on" && navigator.userActivation?.hasBeenActive !== false;
}

/**
 * @param {keyof SOUNDS} name
 * @param {number} pitch A factor, for a run of the same sound that rises.
 */
export function sound(name, pitch = 1) {
  if (!isAudible()) return;
  shared ??= new AudioContext();
  for (const note of SOUNDS[name]) strike(shared, note, pitch);
}

/**
 * @param {AudioContext} audio
 * @param {Note} note
 * @param {number} pitch
 */
function strike(audio, [wave, from, to, seconds, delay = 0], pitch) {
  const start = audio.currentTime + delay;
  const source = wave === "noise" ? noise(audio, seconds) : new OscillatorNode(audio, { type: wave });
  const filter = new BiquadFilterNode(audio, { frequency: 3000 });
  const { frequency } = source instanceof OscillatorNode ? source : filter;
  frequency.setValueAtTime(from * pitch, start).exponentialRampToValueAtTime(to * pitch, start + seconds);
  const fade = new GainNode(audio);
  fade.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(0.001, start + seconds);
  source.connect(filter).connect(fade).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}

/**
 * @param {AudioContext} audio
 * @param {number} seconds
 */
function noise(audio, seconds) {
  const buffer = new AudioBuffer({ length: seconds * audio.sampleRate, sampleRate: audio.sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 4 * Math.random() - 2),
    0,
  );
  return new AudioBufferSourceNode(audio, { buffer });
}
