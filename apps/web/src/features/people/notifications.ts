/* eslint-disable baseline/use-baseline -- this file checks for notifications before it uses them */
import { BASE } from '../../routes.ts';
import { SavedText } from '../../ui/saved-text.svelte.ts';

const wanted = new SavedText('open-stakes:notify');

function available(): boolean {
  return window.isSecureContext && 'Notification' in window && 'serviceWorker' in navigator;
}

/** Phones show a notification only through a service worker. This one caches and fetches nothing. */
async function worker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register(`${BASE}notifications.js`);
  return navigator.serviceWorker.ready;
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
  try {
    await worker();
  } catch {
    return 'Notifications could not be set up. Check the connection, and leave private browsing.';
  }
  wanted.value = 'on';
  return null;
}

/** Only for someone who is looking elsewhere. Gives the function that takes it down again. */
export function notify(title: string, body: string, tag: string): (() => void) | undefined {
  if (!notificationsOn() || document.hasFocus()) return;
  // If it fails, the tab's title still tells.
  const shown = show(title, body, tag).catch(() => null);
  return () => void shown.then((registration) => registration && takeDown(registration, tag));
}

async function takeDown(registration: ServiceWorkerRegistration, tag: string): Promise<void> {
  for (const notification of await registration.getNotifications({ tag })) notification.close();
}

async function show(title: string, body: string, tag: string) {
  const registration = await worker();
  // A notification that merely replaced one with the same tag would make no sound.
  await takeDown(registration, tag);
  const data = location.pathname;
  await registration.showNotification(title, { body, tag, data, icon: `${BASE}icon-192.png` });
  return registration;
}
