import { Router } from 'express';
import type { Metrics } from '../metrics.ts';
import { ProblemError, problemError, UNAVAILABLE } from '../problems.ts';
import type { StoreHealth } from '../rooms/archive.ts';

export interface Vitals {
  health: StoreHealth;
  metrics: Metrics;
  isStopping: () => boolean;
}

export function hostRoutes({ health, metrics: { registry }, isStopping }: Vitals): Router {
  const router = Router();

  router.get('/healthz', (_request, response) => {
    response.json({ status: 'ok' });
  });

  router.get('/readyz', async (_request, response) => {
    if (isStopping()) throw problemError('unavailable', 'The server is stopping.');
    if (!(await health.check())) throw new ProblemError(UNAVAILABLE);
    response.json({ status: 'ok' });
  });

  if (registry) {
    router.get('/metrics', async (_request, response) => {
      response.type(registry.contentType).send(await registry.metrics());
    });
  }
  return router;
}
