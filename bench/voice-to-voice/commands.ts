import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createOnce, defaultModelsDir } from '#models/files';
import { sha256 } from '#runtime/sha256';
import { fromPcm } from '#voice/audio/samples';
import { encodeWav } from '#voice/audio/wav';
import { createTextToSpeech } from '#voice/tts/text-to-speech';
import type { Clip } from '../transcribe/clips.ts';

/** Not the voice that answers. */
const VOICE = 'en_US-john-medium';
const TIMER = 'Set a timer for 20 minutes.';
const PASTA = 'Set a pasta timer for 20 minutes.';

/** Model-written. Each changes something, once the typed requests after it have been made. */
export const COMMANDS: [spoken: string, ...before: string[]][] = [
  ['Set a timer for five minutes.'],
  ['Cancel the timer.', TIMER],
  ['Add milk to my shopping list.'],
  ['Remind me to call the dentist tomorrow at ten.'],
  ['Start a twelve minute timer.'],
  ['Set a timer for an hour and a half.'],
  ['Set a pasta timer for nine minutes.'],
  ['Set a timer for three minutes and thirty seconds.'],
  ['Start a timer for half an hour.'],
  ['Set a laundry timer for forty minutes.'],
  ['Pause the timer.', TIMER],
  ['Pause the pasta timer.', PASTA],
  ['Resume the timer.', TIMER, 'Pause the timer.'],
  ['Resume the pasta timer.', PASTA, 'Pause the timer.'],
  ['Add two minutes to the timer.', TIMER],
  ['Add five minutes to the pasta timer.', PASTA],
  ['Take a minute off the timer.', TIMER],
  ['Cancel all timers.', TIMER, PASTA],
  ['Cancel the pasta timer.', PASTA],
  ['Cancel the twenty minute timer.', TIMER],
  ['Delete my timer.', TIMER],
  ['Add bread and butter to the shopping list.'],
  ['Put coffee on my shopping list.'],
  ['Add tomatoes.'],
  ['Add onions, garlic and rice to my shopping list.'],
  ['Add wash the car to my to-do list.'],
  ['Put batteries on the shopping list.'],
  ['Take cheese off the shopping list.', 'Add cheese to my shopping list.'],
  ['Remove bananas from my shopping list.', 'Add bananas to my shopping list.'],
  ['Delete sugar from the shopping list.', 'Add sugar to my shopping list.'],
  ['Clear my shopping list.', 'Add lemons to my shopping list.'],
  ['Make a camping list.'],
  ['Create a list called birthday.'],
  ['Delete the holiday list.', 'Make a holiday list.'],
  ['Remind me to water the plants in three hours.'],
  ['Remind me on Friday at nine to take out the rubbish.'],
  ['Remind me every Monday at eight to check the calendar.'],
  ['Remind me tomorrow at noon to pay the rent.'],
  ['Set a reminder to buy flowers tomorrow at five.'],
  ['Remind me in two hours to check the oven.'],
  ['Cancel the reminder about the doctor.', 'Remind me to call the doctor tomorrow at 3 pm.'],
  ['Delete my reminder to feed the cat.', 'Remind me to feed the cat tomorrow at 6 pm.'],
  ['Cancel all my reminders.', 'Remind me to post the letter tomorrow at 4 pm.'],
  ['Stop the pasta timer.', PASTA],
  ['Set a timer for forty-five seconds.'],
  ['Add apples and oranges to my shopping list.'],
  ['Remind me to book a table this evening at seven.'],
  ['Remove the chicken from my shopping list.', 'Add chicken to my shopping list.'],
  ['Set an alarm for six thirty tomorrow morning.'],
  ['Add ten minutes to my timer.', TIMER],
];

/** The public recordings have few commands that act, so these are synthesised, once. */
export async function speakCommands(texts: string[], cacheDir: string): Promise<Clip[]> {
  const folder = join(cacheDir, `commands-${VOICE}`);
  await mkdir(folder, { recursive: true });
  const tts = createTextToSpeech({ modelsDir: defaultModelsDir() });
  const clips: Clip[] = [];
  try {
    for (const text of texts) {
      const path = join(folder, `${sha256(text).slice(0, 16)}.wav`);
      await createOnce(path, async () => {
        const speech = await tts.speak(text, { voice: VOICE });
        if (!speech) throw new Error(`${VOICE} did not say "${text}".`);
        await writeFile(`${path}.part`, encodeWav(fromPcm(speech.samples), speech.sampleRate));
        return `${path}.part`;
      });
      clips.push({ path, text, seconds: 0, set: 'commands', isUnread: false });
    }
  } finally {
    await tts.close();
  }
  return clips;
}
