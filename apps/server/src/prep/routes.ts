import { Router } from 'express';
import type { RouteDependencies } from '../http/dependencies.ts';

export const prepRoutes: (dependencies: RouteDependencies) => Router = () => Router();
