import { ask } from '#client/ask';
import type { Client } from '#client/client';
import type { Receipt } from '#protocol/turn';
import { type Served, serveSayso } from './serve.ts';
import type { Side } from './side.ts';

interface SaysoOptions {
  env?: NodeJS.ProcessEnv;
  /** Fills the home before the host starts. */
  furnish?(home: string): Promise<void>;
  /** In place of a new host, for several microphones on one. */
  connect?(modelUrl: string): Promise<Served>;
  onClient?(client: Client): void;
  /** Only a call with this effect reaches the stage `tool ran`. */
  toolEffect?: Receipt['effect'];
}

/** Sayso as a client meets it, over its WebSocket. */
export const saysoSide = ({ env, furnish, connect, onClient, toolEffect = 'read' }: SaysoOptions = {}): Side => ({
  name: 'Sayso',
  async start({ modelUrl, on }) {
    const { pid, client, stop } = await (connect?.(modelUrl) ?? serveSayso(modelUrl, env, furnish));
    onClient?.(client);
    /** Those whose reply has yet to be sent, in order. Only the sound of the latest one counts. */
    let turns: { turnId: string; reply?: string; modelCalls?: number }[] = [];
    let resetting = false;
    let words = '';
    let [lastSpeechId, endedSpeechId] = [0, 0];
    const isLatest = (): boolean => turns.filter(({ reply }) => reply !== '').length === 1;
    const skipPlayback = (): void =>
      void client.call('live.played', { speechId: lastSpeechId, seconds: 3600, done: true }).catch(() => {});

    client.on('live', (event) => {
      if (event.type === 'live.words' && event.text && event.text !== words) on.stage('transcribed');
      if (event.type === 'live.words') words = event.text;
      if (event.type === 'live.error') console.error(`Sayso: ${event.error.message}`);
      if (event.type === 'live.turn') {
        turns.push({ turnId: event.turnId });
        // A turn that takes the place of the last one repeats its words. It still counts as a second turn.
        on.turn(words || event.text);
      }
      if (event.type !== 'speech.end' && event.type !== 'speech.cancel') return;
      const wasLatest = isLatest();
      const spoken = turns.find(({ reply }) => reply !== '');
      if (event.type === 'speech.end' && wasLatest) on.replyEnd(spoken?.reply ?? '', spoken?.modelCalls !== 0);
      if (event.speechId > endedSpeechId) turns = turns.filter((turn) => turn !== spoken);
      endedSpeechId = event.speechId;
    });
    client.on('event', (event) => {
      // A reply that is taken back before its first sound has no speech to end.
      if (event.type === 'turn.interrupted') turns = turns.filter(({ turnId }) => turnId !== event.turnId);
      const turn = turns.find(({ turnId }) => event.type === 'turn.ended' && event.turnId === turnId);
      if (turn && event.type === 'turn.ended')
        [turn.reply, turn.modelCalls] = [event.result.reply, event.result.modelCalls];
      if (turn && event.type === 'turn.ended' && event.result.error) {
        console.error(`Sayso: ${event.result.error.message}`);
        // The turn counts as unanswered, and there is nothing more to wait for.
        on.replyEnd('', false);
      }
      if (event.type !== 'turn.receipt' || resetting) return;
      const { tool, effect, status } = event.receipt;
      if (effect === toolEffect && status === 'succeeded' && tool !== 'use_tasks') on.stage('tool ran');
    });
    client.on('speech', (frame) => {
      if (frame.speechId > lastSpeechId) on.stage('first sound');
      lastSpeechId = frame.speechId;
      if (isLatest()) on.audio(frame);
      if (resetting) skipPlayback();
    });

    const listen = (): Promise<unknown> => client.call('live.start', { new: true });
    await listen().catch((error: unknown) => stop().then(() => Promise.reject(error)));
    return {
      pid,
      feed: (frame) => void client.sendAudio(frame),
      async reset() {
        resetting = true;
        skipPlayback();
        await client.call('live.finish', {});
        await client.call('live.stop', {});
        // A timer that one clip set would ring during another.
        const { timers } = await client.call('timer.list', {});
        if (timers.length > 0) await ask(client, { text: 'Cancel all timers.' });
        [turns, resetting] = [[], false];
        await listen();
      },
      stop,
    };
  },
});
