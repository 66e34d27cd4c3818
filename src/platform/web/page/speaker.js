// Plays the game's sounds. A browser allows them only after a tap or a key.

/** @type {AudioContext | undefined} */
let audio;
let soundsPlaying = 0;

export const speaker = {
  /** Safari starts sound only from within a gesture, so each one calls this. */
  wake() {
    if (audio?.state !== "running") audio?.resume().catch(() => {});
  },

  /** @param {Float32Array} samples @param {number} rate @param {number} mostAtOnce */
  play(samples, rate, mostAtOnce) {
    // What could not play now would all play at the first tap.
    if (navigator.userActivation?.hasBeenActive === false || soundsPlaying >= mostAtOnce) return;
    audio ??= new AudioContext();
    speaker.wake();
    const buffer = audio.createBuffer(1, samples.length, rate);
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(audio.destination);
    source.onended = () => {
      soundsPlaying -= 1;
    };
    soundsPlaying += 1;
    source.start();
  },
};
