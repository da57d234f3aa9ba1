import type { Client } from '#client/client';
import { capitalised } from './format.ts';

const TITLES = { reminder: 'Reminder', routine: 'Routine', background: 'Finished' };

/** Undefined where there are none, as on an insecure origin. */
export const notificationPermission = (): NotificationPermission | undefined =>
  isSecureContext ? globalThis.Notification?.permission : undefined;

/** Every tab gives the same `tag`, so the browser shows one. */
function notify(title: string, options: { tag: string; body: string }): void {
  if (notificationPermission() !== 'granted') return;
  try {
    const shown = new Notification(title, { ...options, icon: '/icon.svg' });
    shown.onclick = () => {
      focus();
      shown.close();
    };
  } catch {
    // A phone grants the permission and then refuses a page's own notifications. The banner still shows.
  }
}

export function notifyOfEvents(client: Client): void {
  let rang: string[] = [];
  client.on('event', (event) => {
    if (event.type === 'announcement') notify(TITLES[event.kind], { tag: event.id, body: event.text });
    if (event.type !== 'timers') return;
    const ringing = event.timers.filter(({ state }) => state === 'ringing');
    for (const { id, label } of ringing) {
      if (!rang.includes(id)) notify('Timer', { tag: id, body: `${capitalised(label)} is done.` });
    }
    rang = ringing.map(({ id }) => id);
  });
}
