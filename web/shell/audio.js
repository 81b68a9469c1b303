// Plays the game's tones through Web Audio, which keeps time even when a frame is late.
"use strict";

window.arcadeAudio = (() => {
  const ATTACK_SECONDS = 0.005;
  const FINAL_LOUDNESS = 0.01;
  const WAKING_MS = 500;
  let context = null;
  let hiss = null;
  let explained = false;
  const isRunning = () => context?.state === "running";

  // Browsers allow sound only after a gesture, and iOS suspends it again whenever it likes.
  function wake() {
    try {
      // After a call or an alarm, iOS can leave a context that never resumes.
      if (context?.state === "interrupted") {
        context.close().catch(() => {});
        context = null;
      }
      context ??= new AudioContext();
      if (!isRunning()) context.resume().catch(() => {});
    } catch {
      // Without audio the games play on in silence.
    }
  }
  for (const type of ["pointerdown", "pointerup", "touchend", "keydown", "click"]) {
    addEventListener(type, wake, true);
  }
  document.addEventListener("visibilitychange", () => context && !document.hidden && wake());

  // Only some browsers count a gamepad's button as a gesture.
  function wakeForGamepad() {
    explained = true;
    wake();
    setTimeout(() => isRunning() || hints.flash("For sound, tap or click the game, or press a key."), WAKING_MS);
  }

  function noise() {
    if (!hiss) {
      hiss = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
      const samples = hiss.getChannelData(0);
      for (let index = 0; index < samples.length; index += 1) samples[index] = Math.random() * 2 - 1;
    }
    return new AudioBufferSourceNode(context, { buffer: hiss, loop: true });
  }

  function playTone({ hertz, seconds, delay, wave, volume, bend }) {
    const start = context.currentTime + delay;
    const end = start + seconds;
    const source = wave === "noise" ? noise() : new OscillatorNode(context, { type: wave });
    const pitched = wave === "noise" ? source.connect(context.createBiquadFilter()) : source;
    pitched.frequency.setValueAtTime(hertz, start);
    pitched.frequency.exponentialRampToValueAtTime(hertz * bend, end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume, start + ATTACK_SECONDS);
    envelope.gain.exponentialRampToValueAtTime(volume * FINAL_LOUDNESS, end);
    pitched.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(end);
  }

  return {
    play(tones) {
      // Tones queued on a suspended context would all sound at once when it woke.
      if (isRunning()) tones.forEach(playTone);
      else if (gamepads.used && !explained) wakeForGamepad();
    },
  };
})();
