import { NONE } from './state';
import type { Arena } from './arena';
import { findRoute } from './route-search';
import type { Route, RouteQuestion } from './routes';

const MOST_ROUTES_KEPT = 192;

/** Depends on which structures have fallen and on nothing else that changes: an open gate is still a cost. */
export function routeFor(
  arena: Arena,
  structureHealth: Int32Array,
  question: RouteQuestion,
): Route {
  const { goal, strike, breaks, jumps } = question;
  const fallen = arena.structures.filter(({ index, solid }) => solid && !structureHealth[index]);
  const key = [
    strike === NONE ? goal : -strike - 1,
    breaks,
    jumps,
    ...fallen.map(({ index }) => index),
  ].join();
  const route = arena.routes.get(key) ?? findRoute(arena, structureHealth, question);
  // A Map keeps its keys in order of insertion, so the first is the least recently used.
  arena.routes.delete(key);
  arena.routes.set(key, route);
  if (arena.routes.size > MOST_ROUTES_KEPT) arena.routes.delete(arena.routes.keys().next().value!);
  return route;
}
