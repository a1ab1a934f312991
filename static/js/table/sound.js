// Quiet tones, made as they are needed, and a short vibration. Both are off until asked for.

import { isOn } from "./dom.js";

let audio;

function tone(pitch, { after = 0, lasts, volume, fallsTo = pitch }) {
  audio ??= new AudioContext();
  audio.resume();
  const [wave, loudness] = [new OscillatorNode(audio, { type: "triangle" }), new GainNode(audio)];
  const start = audio.currentTime + after;
  wave.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(fallsTo, start + lasts);
  loudness.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + lasts);
  wave.connect(loudness).connect(audio.destination);
  wave.start(start);
  wave.stop(start + lasts);
}

export function soundMove(moved) {
  if (!moved.length) return;
  if (isOn("vibration")) navigator.vibrate?.(8);
  if (!isOn("sound")) return;
  tone(260, { lasts: 0.06, volume: 0.12, fallsTo: 110 });
  if (moved.some((card) => card.dataset.pile.startsWith("f"))) tone(784, { lasts: 0.15, volume: 0.03 });
}

export function soundWin() {
  if (isOn("vibration")) navigator.vibrate?.([15, 60, 15]);
  if (!isOn("sound")) return;
  [523, 659, 784, 1047].forEach((pitch, n) => tone(pitch, { after: n * 0.12, lasts: 0.6, volume: 0.06 }));
}
