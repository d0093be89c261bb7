import { memo, Suspense, type ReactNode } from 'react';
import { deferred } from '../../ui/deferred';
import { Tabs } from '../../ui/Tabs';
import { Palette } from './Palette';

const BuildingList = deferred(async () => (await import('./BuildingList')).BuildingList);

export const BuildingsPanel = memo(function BuildingsPanel({
  readOnly,
}: {
  readOnly: boolean;
}): ReactNode {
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
});
