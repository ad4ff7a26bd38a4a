import type { RequestHandler } from 'express';
import helmet from 'helmet';

const SELF = "'self'";

export function securityHeaders(publicUrl: string | null): RequestHandler {
  // Over plain http, as on a LAN, browsers reject these headers or show a blank page.
  const secure = publicUrl?.startsWith('https:') ?? false;
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'none'"],
        scriptSrc: [SELF],
        styleSrc: [SELF],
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
