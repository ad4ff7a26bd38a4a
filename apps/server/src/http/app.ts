import express, { type Express, type RequestHandler } from 'express';
import { boardRoutes } from './board-routes.ts';
import { chronicleRoutes } from './chronicle-routes.ts';
import { discordRoutes } from './discord-routes.ts';
import { transferRoutes } from './transfer-routes.ts';
import { imageRoutes } from './image-routes.ts';
import type { Settings } from '../settings.ts';
import { routeDependencies, type Services } from './dependencies.ts';
import { answerErrors, notFound } from './errors.ts';
import { securityHeaders } from './headers.ts';
import { hostRoutes, type Vitals } from './host-routes.ts';
import { pageRoutes, type WebApp } from './pages.ts';
import { roomRoutes } from './room-routes.ts';
import { seatRequestRoutes } from './seat-request-routes.ts';

export const API_ROUTES = [
  roomRoutes,
  seatRequestRoutes,
  imageRoutes,
  boardRoutes,
  transferRoutes,
  chronicleRoutes,
  discordRoutes,
];

const neverCached: RequestHandler = (_request, response, next) => {
  response.set('Cache-Control', 'no-store');
  next();
};

export function createApp(
  settings: Settings,
  { services, vitals, web }: { services: Services; vitals: Vitals; web: WebApp },
): Express {
  const dependencies = routeDependencies(settings, services);
  const api = API_ROUTES.map((routes) => routes(dependencies));
  return express()
    .set('trust proxy', settings.trustProxy)
    .use(securityHeaders(settings.publicUrl))
    .use('/api', neverCached, ...api)
    .use(hostRoutes(vitals))
    .use(pageRoutes(web))
    .use(notFound)
    .use(answerErrors(vitals.health, services.log));
}
