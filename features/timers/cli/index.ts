import type { CliFeature } from '#terminal/index';
import type { Timer } from '../protocol.ts';

export const cli: CliFeature = {
  async watch(client, alert) {
    const announced = new Set<string>();
    function announce(timers: Timer[]): void {
      for (const { id, label, state } of timers) {
        if (state !== 'ringing') announced.delete(id);
        if (state !== 'ringing' || announced.has(id)) continue;
        announced.add(id);
        alert(`Your ${label} is done. Say "stop" to dismiss it.`);
      }
    }
    client.on('event', (event) => event.type === 'timers' && announce(event.timers));
    announce((await client.call('timer.list', {})).timers);
  },
};
