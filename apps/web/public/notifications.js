// A service worker, since phones show notifications only through one. It handles no requests.

/** Brings the room's tab to the front, or opens the room if that tab has been closed. */
async function showRoom(path) {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const tab = tabs.find(({ url }) => new URL(url).pathname === path);
  await (tab ? tab.focus() : self.clients.openWindow(path));
}

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(showRoom(event.notification.data));
});
