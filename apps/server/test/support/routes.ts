import { API_ROUTES } from '../../src/http/app.ts';
import { routeDependencies } from '../../src/http/dependencies.ts';
import { DEFAULT_SETTINGS } from '../../src/settings.ts';

function routesIn(router): { method: string; path: string }[] {
  return router.stack.flatMap(({ route, handle }) => {
    if (!route) return handle.stack ? routesIn(handle) : [];
    return Object.keys(route.methods).map((method) => ({
      method: method.toUpperCase(),
      path: `api${route.path}`,
    }));
  });
}

/** Read from the routers themselves, so that a new route is tested without being listed. */
export function everyRoute() {
  const dependencies = routeDependencies(DEFAULT_SETTINGS, {});
  return API_ROUTES.flatMap((routes) => routesIn(routes(dependencies)));
}
