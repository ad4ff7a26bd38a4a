import { Router } from 'express';
import type { RouteDependencies } from '../http/dependencies.ts';

export const keepingRoutes: (dependencies: RouteDependencies) => Router = () => Router();
