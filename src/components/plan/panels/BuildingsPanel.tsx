import type { ReactNode } from 'react';
import { Tabs } from '../../ui/Tabs';
import { useSurvey } from '../survey';
import { BuildingList } from './BuildingList';
import { Palette } from './Palette';

export function BuildingsPanel(): ReactNode {
  const { readOnly } = useSurvey();
  if (readOnly) return <BuildingList />;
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
