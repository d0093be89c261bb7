import { lazy, type ComponentType } from 'react';

export interface Screen {
  /** The screen owns this address and all below it. */
  path: string;
  label: string;
  Component: ComponentType;
  /** Dropped files come here if their "format" starts with one of these, or their name fits. */
  formats?: readonly string[];
  fileNames?: RegExp;
  /** Files of these names stay with it while it is shown, though another screen claims them. */
  fileNamesWhileShown?: RegExp;
  /** It works on the bundled data, and so goes on undisturbed when the rules in use change. */
  standsApart?: boolean;
}

/** The first is where a visit starts. */
export const SCREENS: readonly Screen[] = [
  {
    path: '/plan',
    label: 'Plan',
    Component: lazy(async () => ({ default: (await import('../plan/PlanScreen')).PlanScreen })),
    formats: ['bastide-plan'],
  },
  {
    path: '/siege',
    label: 'Siege',
    Component: lazy(async () => ({ default: (await import('../siege/SiegeScreen')).SiegeScreen })),
    formats: ['bastide-scenario', 'bastide-roster'],
    fileNames: /\.att$/i,
    fileNamesWhileShown: /\.(csv|tsv)$/i,
  },
  {
    path: '/live',
    label: 'Live',
    Component: lazy(async () => ({ default: (await import('../live/LiveScreen')).LiveScreen })),
    formats: ['bastide-recording'],
    fileNames: /\.(recording|mucap|bin|raw|cap|pcap|pcapng|dump)$/i,
  },
  {
    path: '/almanac',
    label: 'Almanac',
    Component: lazy(async () => ({
      default: (await import('../almanac/AlmanacScreen')).AlmanacScreen,
    })),
  },
  {
    path: '/data',
    label: 'Data',
    Component: lazy(async () => ({ default: (await import('../data/DataScreen')).DataScreen })),
    formats: ['bastide-draft'],
    fileNames: /\.(csv|tsv)$/i,
    standsApart: true,
  },
];
