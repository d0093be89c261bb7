import { Suspense, type ReactNode } from 'react';
import { deferred } from '../../ui/deferred';
import { Tabs } from '../../ui/Tabs';
import { usePlanAnalysis } from '../analysis';
import { Palette } from './Palette';

const BuildingList = deferred(async () => (await import('./BuildingList')).BuildingList);

export function BuildingsPanel(): ReactNode {
  const { readOnly } = usePlanAnalysis();
  if (readOnly)
    return (
      <Suspense>
        <BuildingList />
      </Suspense>
    );
  return (
    <Tabs
      label="Buildings"
      tabs={[
        { value: 'palette', label: 'Palette', content: <Palette /> },
        { value: 'list', label: 'On the map', content: <BuildingList /> },
      ]}
    />
  );
}
