/** Undefined where the browser has no notifications, as on an insecure origin. */
export const notificationPermission = (): NotificationPermission | undefined =>
  isSecureContext ? globalThis.Notification?.permission : undefined;

/** Shows a system notification if that is allowed. Tabs that give the same `tag` share one notification. */
export function notify(title: string, options: { tag: string; body: string }): void {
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
