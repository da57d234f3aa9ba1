/**
 * A process of its own, because the recorder blocks while it waits, and ALSA writes its complaints to standard error.
 * With no argument it prints the devices' names as JSON. Given a device's number, or -1, it writes 16 kHz PCM.
 */
import { writeSync } from 'node:fs';
import { PvRecorder } from '@picovoice/pvrecorder-node';

const FRAME_SAMPLES = 320;
const STDOUT = 1;

const [device] = process.argv.slice(2);
if (device === undefined) writeSync(STDOUT, JSON.stringify(PvRecorder.getAvailableDevices()));
else {
  const recorder = new PvRecorder(FRAME_SAMPLES, Number(device));
  recorder.start();
  // With no sound system at all, the library records silence from a device of its own.
  if (recorder.getSelectedDevice().startsWith('NULL ')) process.exit(1);
  // When the parent exits, the write throws and ends this loop.
  for (;;) writeSync(STDOUT, recorder.readSync());
}
