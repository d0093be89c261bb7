// The build compiles all JSX to these functions (see vite.config.ts).
//
// A browser's page translation replaces text nodes with elements of its own. React goes on writing
// to the old nodes, so figures go stale, and it throws when it removes one. Text that is an
// element's only child is safe, since React sets it through the element. So all text is made so.
import type { ElementType, Key, ReactElement } from 'react';
import * as react from 'react/jsx-runtime';

export { Fragment } from 'react/jsx-runtime';

interface Props {
  children?: unknown;
}

/** Takes no part in the layout (see theme.css), and no style for `span` reaches it. */
const TEXT_TAG = 'text-run' as ElementType;
/** SVG would not draw that element. */
const SVG_TEXT = new Set<unknown>(['text', 'tspan']);

function isText(child: unknown): child is string | number {
  return typeof child === 'number' || (typeof child === 'string' && child !== '');
}

function isBlank(child: unknown): boolean {
  return child === undefined || child === null || child === '' || typeof child === 'boolean';
}

/** Gives each run of text an element. The other children keep their places, and so their state. */
function wrapRuns(children: readonly unknown[]): unknown[] {
  let run = '';
  return children.map((child, at) => {
    if (!isText(child)) return Array.isArray(child) ? wrapRuns(child) : child;
    run += child;
    if (isText(children[at + 1])) return null;
    const wrapped = react.jsx(TEXT_TAG, { children: run }, `text-run-${at}`);
    run = '';
    return wrapped;
  });
}

function withSafeText(type: ElementType, props: Props): Props {
  const { children } = props;
  // A fragment has no element of its own, so its text lies among its parent's other children.
  const isFragment = type === react.Fragment;
  if (!Array.isArray(children)) {
    return isFragment && isText(children) ? { children: wrapRuns([children]) } : props;
  }
  const isOnlyText = children.every((child) => isText(child) || isBlank(child));
  if (isOnlyText && !isFragment) {
    return children.some(isText) ? { ...props, children: children.filter(isText).join('') } : props;
  }
  return SVG_TEXT.has(type) ? props : { ...props, children: wrapRuns(children) };
}

export function jsx(type: ElementType, props: Props, key?: Key): ReactElement {
  return react.jsx(type, withSafeText(type, props), key);
}

/** For children that are written out in the source, and so need no keys. */
export function jsxs(type: ElementType, props: Props, key?: Key): ReactElement {
  const safe = withSafeText(type, props);
  return (Array.isArray(safe.children) ? react.jsxs : react.jsx)(type, safe, key);
}

export function jsxDEV(
  type: ElementType,
  props: Props,
  key?: Key,
  isStatic?: boolean,
): ReactElement {
  return (isStatic ? jsxs : jsx)(type, props, key);
}
