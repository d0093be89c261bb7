import type { Battle } from './battle';
import { NONE } from './state';
import { findRoute } from './route-search';
import type { Route, RouteQuestion } from './routes';

const MOST_ROUTES_KEPT = 192;

export function routeFor(
  { arena, layout }: Pick<Battle, 'arena' | 'layout'>,
  question: RouteQuestion,
): Route {
  const { goal, strike, breaks, jumps } = question;
  const key = `${strike === NONE ? goal : -strike - 1} ${breaks} ${jumps} ${layout.key}`;
  const route = arena.routes.get(key) ?? findRoute(arena, layout, question);
  // A Map keeps its keys in order of insertion, so the first is the least recently used.
  arena.routes.delete(key);
  arena.routes.set(key, route);
  if (arena.routes.size > MOST_ROUTES_KEPT) arena.routes.delete(arena.routes.keys().next().value!);
  return route;
}
