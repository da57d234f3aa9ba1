const NOTES_HZ = [784, 1047];
const NOTE_SECONDS = 0.18;
const FADE_SECONDS = 0.9;
const REPEAT_MS = 2500;

/** Rings until the returned function is called. A page that has never been clicked is not allowed to sound. */
export function startChime(): () => void {
  const context = new AudioContext();
  function ring(): void {
    context.resume().catch(() => {});
    if (context.state !== 'running') return;
    for (const [index, frequency] of NOTES_HZ.entries()) {
      const at = context.currentTime + index * NOTE_SECONDS;
      const [tone, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context)];
      volume.gain.setValueAtTime(0.2, at).exponentialRampToValueAtTime(0.001, at + FADE_SECONDS);
      tone.connect(volume).connect(context.destination);
      tone.start(at);
      tone.stop(at + FADE_SECONDS);
    }
  }
  context.onstatechange = () => context.state === 'running' && ring();
  ring();
  const repeat = setInterval(ring, REPEAT_MS);
  return () => {
    clearInterval(repeat);
    context.close();
  };
}
