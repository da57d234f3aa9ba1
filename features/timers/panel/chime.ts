const NOTES_HZ = [784, 1047];
const NOTE_SECONDS = 0.18;
const FADE_SECONDS = 0.9;
const REPEAT_MS = 2500;

let shared: AudioContext | undefined;
let isChiming = false;
let hasRun = false;

function wake(): AudioContext {
  shared ??= new AudioContext();
  const context = shared;
  async function rest(): Promise<void> {
    hasRun = true;
    // The context is suspended between chimes, so that an open page does not keep the speakers awake.
    if (!isChiming) await context.suspend();
  }
  context
    .resume()
    .then(rest)
    .catch(() => {});
  return context;
}

/**
 * Safari lets a context sound only once it has been started during a gesture, and a timer ends long after any. So the
 * page's first gesture starts one, which is kept. Returns a function that stops listening for gestures.
 */
export function prepareChime(): () => void {
  const listening = new AbortController();
  const onGesture = (): void => void ((isChiming || !hasRun) && wake());
  for (const type of ['click', 'keydown'])
    addEventListener(type, onGesture, { capture: true, signal: listening.signal });
  return () => listening.abort();
}

/** Rings until the returned function is called. A page that has never been clicked is not allowed to sound. */
export function startChime(): () => void {
  isChiming = true;
  const context = wake();
  function ring(): void {
    if (context.state !== 'running') return void wake();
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
    isChiming = false;
    clearInterval(repeat);
    context.onstatechange = null;
    // The last note is left to fade, or its end would be heard before the next chime.
    setTimeout(wake, (FADE_SECONDS + NOTE_SECONDS) * 1000);
  };
}
