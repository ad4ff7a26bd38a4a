/**
 * The browser maps this name to loopback. On `localhost` a page is a secure context, which would
 * hide whatever breaks on the plain-http address of a LAN.
 */
export const TEST_HOST = 'table.test';

/** The same address for Node, which does not know the name. */
export function direct(url: string): string {
  return url.replace(`//${TEST_HOST}`, '//127.0.0.1');
}
