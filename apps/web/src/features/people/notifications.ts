/* eslint-disable baseline/use-baseline -- this file checks for notifications before it uses them */
import { SavedText } from '../../ui/saved-text.svelte.ts';

const wanted = new SavedText('open-stakes:notify');

function available(): boolean {
  return window.isSecureContext && 'Notification' in window;
}

export function notificationsOn(): boolean {
  return wanted.value !== '' && available() && Notification.permission === 'granted';
}

/** Gives the reason if the browser will not have it. */
export async function setNotifications(on: boolean): Promise<string | null> {
  wanted.value = '';
  if (!on) return null;
  if (!available()) return 'Notifications need an https address, and a browser that has them.';
  if ((await Notification.requestPermission()) !== 'granted') {
    return 'This browser blocks notifications from here. Allow them in its site settings.';
  }
  wanted.value = 'on';
  return null;
}

/** Only for someone who is looking elsewhere. Gives the function that takes it down again. */
export function notify(title: string, body: string, tag: string): (() => void) | undefined {
  if (!notificationsOn() || document.hasFocus()) return;
  try {
    const notification = new Notification(title, { body, tag });
    notification.onclick = () => window.focus();
    return () => notification.close();
  } catch {
    // Phone browsers allow notifications only from a service worker. The tab's title still tells.
    return;
  }
}
