import type { MouseEvent, ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { whenFieldsValid } from '../ui/typing';

/** Takes this tool's inputs to another, unless one of them is refused. */
export function ToolLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  const [, navigate] = useLocation();
  const follow = (event: MouseEvent): void => {
    event.preventDefault();
    whenFieldsValid(() => navigate(href));
  };
  return (
    <Link href={href} onClick={follow}>
      {children}
    </Link>
  );
}
