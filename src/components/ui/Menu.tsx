import {
  cloneElement,
  Suspense,
  useState,
  type ComponentProps,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { UiCommand } from './commands';
import { deferred } from './deferred';

const MenuPopup = deferred(async () => (await import('./MenuPopup')).MenuPopup);

interface MenuProps {
  trigger: ReactElement<ComponentProps<'button'>>;
  /** A line is drawn between one group and the next. */
  groups: readonly (readonly UiCommand[])[];
}

export function Menu({ trigger, groups }: MenuProps): ReactNode {
  const [opener, setOpener] = useState<HTMLElement>();
  return (
    <>
      {cloneElement(trigger, {
        'aria-haspopup': 'menu',
        'aria-expanded': Boolean(opener),
        onClick: ({ currentTarget }) => setOpener(opener ? undefined : currentTarget),
      })}
      <Suspense>
        {opener && (
          <MenuPopup opener={opener} groups={groups} onClose={() => setOpener(undefined)} />
        )}
      </Suspense>
    </>
  );
}
