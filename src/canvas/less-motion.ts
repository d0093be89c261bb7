export const LESS_MOTION = matchMedia('(prefers-reduced-motion: reduce)');
