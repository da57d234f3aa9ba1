import { ask } from '#client/ask';
import type { Client } from '#client/client';
import { receive } from '#features/mail/test/messages';
import { startMailServers } from '#features/mail/test/servers';
import { rssOf, startSite } from '#features/news/test/feeds';
import { isoDayIn } from '#language/dates/calendar';
import { FORECAST } from '#test/forecast';
import { zoneAtHour } from '#test/midday';
import { icsOf, startRadicale } from '#test/radicale';
import { whyNoServers } from '../day/services.ts';
import { type BenchContext, median, percentile, type Suite } from '../figure.ts';
import { type LiveClip, prepareClips } from '../voice-to-voice/clips.ts';
import { speakCommands } from '../voice-to-voice/commands.ts';
import { startPlayer } from '../voice-to-voice/play.ts';
import { saysoSide } from '../voice-to-voice/sayso.ts';
import type { Side } from '../voice-to-voice/side.ts';

const TURNS = 9;
/** After this, the rest of a briefing is synthesised without waiting for it to play. */
const GIVE_UP_MS = 5000;
const REQUESTS = ['Good morning.', 'What does my day look like?', 'Give me my morning briefing.'];

// Model-written. It is more than fits, so the briefing is as long as it gets.
const EVENTS = ['Team stand-up', 'Dentist', 'Lunch with Priya', 'Budget review', 'School pick-up', 'Choir practice'];
const TYPED = [
  ...['call the bank', 'water the plants', 'post the parcel'].map((what, at) => `remind me at ${at + 4} pm to ${what}`),
  ...['wash the car', 'renew the passport', 'fix the gate', 'book a haircut'].map(
    (what) => `add ${what} to my to-do list`,
  ),
];
const SENDERS = ['Anna Berg', 'Hill School', 'Sam Lee'];
const HEADLINES = [
  'Harbour bridge reopens after a year of repairs',
  'Council approves 1,200 new homes on the old airfield',
  'Otters are seen in the river for the first time since 1974',
];

async function startSources(timeZone: string) {
  const [mail, radicale, site] = await Promise.all([
    startMailServers(['me']),
    startRadicale(),
    startSite({
      '/feed': rssOf(
        'Gazette',
        HEADLINES.map((title) => ({ title })),
      ),
    }),
  ]);
  site.pages['/v1/forecast'] = JSON.stringify(FORECAST);
  site.pages['/hanging/v1/forecast'] = () => {};
  await radicale.make('calendar', 'Home');
  const day = isoDayIn(new Date(), timeZone).replaceAll('-', '');
  for (const [at, title] of EVENTS.entries()) {
    const lines = [`UID:${at}`, `SUMMARY:${title}`, `DTSTART:${day}T${10 + at}3000`, 'DURATION:PT30M'];
    await radicale.send('PUT', `home/${at}.ics`, icsOf(lines));
  }
  await receive(
    mail,
    'me',
    SENDERS.map((name, at) => ({ from: `${name} <${at}@example.test>`, subject: 'Hi', text: 'Hi' })),
  );
  return {
    url: site.url,
    async connect(client: Client): Promise<void> {
      await client.call('mail.add', mail.account('me'));
      await client.call('calendar.add', { name: 'home', ...radicale.login });
      await client.call('news.add', { url: `${site.url}/feed` });
      for (const text of TYPED) await ask(client, { text, new: true });
    },
    close: () => Promise.all([mail.close(), radicale.close(), site.close()]),
  };
}

async function measure({ log, report }: BenchContext, clips: LiveClip[]): Promise<void> {
  const timeZone = zoneAtHour(7);
  const sources = await startSources(timeZone);
  let client!: Client;
  let [seconds, said] = [0, ''];
  const sayso = saysoSide({
    env: { SAYSO_PLACE: '1, 1', SAYSO_TIME_ZONE: timeZone },
    onClient: (connected) => {
      client = connected;
    },
  });
  const side: Side = {
    ...sayso,
    start: ({ modelUrl, on }) =>
      sayso.start({
        modelUrl,
        on: {
          ...on,
          audio(chunk) {
            seconds += chunk.samples.length / chunk.sampleRate;
            on.audio(chunk);
          },
          replyEnd(text, usedModel) {
            said = text;
            on.replyEnd(text, usedModel);
          },
        },
      }),
  };
  const player = await startPlayer(side, { giveUpMs: GIVE_UP_MS });

  async function time(name: string, weatherUrl: string): Promise<void> {
    await client.call('settings.save', { changes: { weatherUrl } });
    const turns = [];
    for (const clip of [...clips.slice(0, 1), ...clips]) {
      [seconds, said] = [0, ''];
      const { ms, stages, fromModel, transcript } = await player.play(clip, () => 'That was not understood.');
      turns.push({ gapless: fromModel ? undefined : ms, first: stages['first sound'] ?? 0, seconds });
      log(`${transcript} ${JSON.stringify(stages, (_, value) => (value.toFixed ? Math.round(value) : value))}`);
    }
    log(said);
    const timed = turns.slice(1).filter(({ gapless }) => gapless !== undefined);
    const firsts = timed.map(({ first }) => first);
    report({ name: `${name}-not-given`, unit: 'turns', ours: clips.length - timed.length });
    if (timed.length === 0) return;
    // Only the first turn has to synthesise the greeting.
    report({ name: `${name}-first-turn`, unit: 'ms', ours: turns[0]?.first ?? 0 });
    report({ name: `${name}-first-sound`, unit: 'ms', ours: median(firsts) });
    report({ name: `${name}-first-sound-p95`, unit: 'ms', ours: percentile(firsts, 0.95) });
    report({ name: `${name}-gapless`, unit: 'ms', ours: median(timed.flatMap(({ gapless }) => gapless ?? [])) });
    report({ name: `${name}-longest`, unit: 's', ours: Math.max(...timed.map((turn) => turn.seconds)) });
  }

  try {
    await sources.connect(client);
    await time('briefing', sources.url);
    await time('briefing-source-hangs', `${sources.url}/hanging`);
  } finally {
    await Promise.all([player.stop(), sources.close()]);
  }
}

/** From the end of speech to the first sound of a full briefing, with every source up, and with one that never answers. */
const briefing: Suite = async (context) => {
  const why = whyNoServers();
  if (why) return context.log(`The briefing needs its servers: ${why}`);
  const clips = await prepareClips(await speakCommands(REQUESTS, context.cacheDir));
  const count = Math.min(TURNS, context.limit ?? TURNS);
  await measure(
    context,
    Array.from({ length: count }, (_, turn) => clips[turn % clips.length] as LiveClip),
  );
};

export default briefing;
