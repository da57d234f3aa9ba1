import type { Client } from '#client/client';
import { type MethodName, messageOf, type Params } from '#protocol/index';
import { type Chat, createStore, kept, t, type Voice, type VoiceState } from '#ui/index.ts';
import { namedOf } from '../chat/chat.ts';
import { type Audio, openAudio } from './audio.ts';
import { MICROPHONE_LOST, microphoneProblem } from './microphone-problem.ts';
import { levelOf } from './pcm.ts';
import { afterLiveEvent, VOICE_OFF } from './voice-state.ts';

export function createVoice({ client, chat }: { client: Client; chat: Chat }): Voice {
  const state = createStore(VOICE_OFF);
  const level = createStore(0);
  const muted = kept('muted', false);
  const update = (change: Partial<VoiceState>): void => state.set({ ...state.get(), ...change });
  const isOn = (): boolean => state.get().status === 'on';
  const wanted = () => ({ conversationId: namedOf(chat.thread.get().conversationId), speak: !muted.get() });
  let audio: Audio | undefined;
  let hadMicrophone = false;
  /** Counts sessions, so that the late answer to one that was given up changes nothing. */
  let session = 0;

  function tell<Name extends MethodName>(method: Name, params: Params<Name>): void {
    const mine = session;
    if (isOn()) client.call(method, params).catch((error) => mine === session && update({ problem: messageOf(error) }));
  }

  function stop(problem?: string): void {
    if (hadMicrophone) client.call('live.stop', {}).catch(() => {});
    audio?.close();
    [audio, hadMicrophone] = [undefined, false];
    session++;
    level.set(0);
    state.set({ ...VOICE_OFF, problem });
  }

  async function beginSession(): Promise<void> {
    const mine = ++session;
    const asked = { ...wanted(), mode: state.get().mode };
    try {
      const { mode, wakeWord } = await client.call('live.start', asked);
      if (mine !== session) return;
      update({ status: 'on', mode, wakeWord });
      const { conversationId, speak } = wanted();
      if (conversationId !== asked.conversationId || speak !== asked.speak) tell('live.update', wanted());
    } catch (error) {
      if (mine === session) stop(messageOf(error));
    }
  }

  /** Another microphone may be there to take over, as when a headset is unplugged from a laptop. */
  function replaceMicrophone(): void {
    const mine = audio;
    press(false);
    level.set(0);
    mine?.listen().then(
      () => mine === audio && update({ micLost: false, problem: undefined }),
      () => mine === audio && update({ micLost: true, problem: t(MICROPHONE_LOST) }),
    );
  }

  function onSamples(samples: Int16Array): void {
    level.set(levelOf(samples));
    if (isOn()) client.sendAudio(samples);
  }

  async function start(): Promise<void> {
    if (audio) return replaceMicrophone();
    let mine: Audio | undefined;
    try {
      mine = openAudio({ onSamples, onPlayed: (report) => tell('live.played', report), onLost: replaceMicrophone });
      audio = mine;
      mine.setMuted(muted.get());
      update({ status: 'starting', problem: undefined });
      await mine.listen();
    } catch (error) {
      if (mine === audio) stop(microphoneProblem(error));
    }
    if (!audio || mine !== audio) return;
    hadMicrophone = true;
    await beginSession();
  }

  function press(down: boolean): void {
    if (!isOn() || state.get().pressed === down) return;
    update({ pressed: down });
    tell('live.press', { down });
  }

  client.on('speech', (frame) => audio?.play(frame));
  client.on('live', (event) => {
    if ('speechId' in event) audio?.order(event);
    else state.set(afterLiveEvent(state.get(), event));
  });
  let dropped = false;
  client.on('connection', (connection) => {
    if (connection.state === 'open' && dropped && hadMicrophone) beginSession();
    dropped = connection.state !== 'open';
    if (!dropped || !audio) return;
    session++;
    audio.order({ type: 'clear' });
    update({ status: 'starting', phase: undefined, words: '', pressed: false });
  });

  let { conversationId } = wanted();
  chat.thread.subscribe(() => {
    if (conversationId === wanted().conversationId) return;
    ({ conversationId } = wanted());
    tell('live.update', { conversationId });
  });
  muted.subscribe(() => {
    audio?.setMuted(muted.get());
    tell('live.update', { speak: !muted.get() });
  });
  navigator.mediaDevices?.addEventListener('devicechange', () => state.get().micLost && replaceMicrophone());

  return {
    state,
    level,
    muted,
    start,
    stop: () => stop(),
    setMode(mode) {
      press(false);
      update({ mode });
      tell('live.update', { mode });
    },
    press,
    hush: () => tell('live.hush', {}),
    dismissProblem: () => update({ problem: undefined }),
  };
}
