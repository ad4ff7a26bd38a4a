import type { RequestHandler } from 'express';
import helmet from 'helmet';
import type { IncomingMessage } from 'node:http';

const SELF = "'self'";

/** OBS applies its Custom CSS by adding a `<style>`. The overlay holds no seat, and has no controls. */
const OVERLAY_PAGE = /^\/r\/[^/?]+\/overlay\/?(?:\?|$)/;

function styleSources({ url = '' }: IncomingMessage): string {
  return OVERLAY_PAGE.test(url) ? `${SELF} 'unsafe-inline'` : SELF;
}

export function securityHeaders(publicUrl: string | null): RequestHandler {
  // Over plain http, as on a LAN, browsers reject these headers or show a blank page.
  const secure = publicUrl?.startsWith('https:') ?? false;
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'none'"],
        scriptSrc: [SELF],
        styleSrc: [styleSources],
        fontSrc: [SELF, 'data:'],
        imgSrc: [SELF, 'blob:', 'data:'],
        connectSrc: [SELF],
        manifestSrc: [SELF],
        baseUri: [SELF],
        formAction: [SELF],
        frameSrc: [SELF],
        frameAncestors: [SELF],
      },
    },
    strictTransportSecurity: secure && { includeSubDomains: false },
    crossOriginOpenerPolicy: secure,
    originAgentCluster: secure,
  });
}
