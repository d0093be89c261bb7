import { Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { isSame } from '../../../engine/same';
import type { Scenario } from '../../../engine/siege/scenario';
import { useLibrary } from '../../../state/documents/library';
import { plans } from '../../../state/plan/plans';
import { useGameData } from '../../../state/siege/game-data';
import { useKeptTerrain } from '../../../state/siege/kept-terrain';
import { importTerrain, moveToMap } from '../../../state/siege/maps';
import { cityMap } from '../../../state/siege/besiege';
import { editScenario } from '../../../state/siege/scenarios';
import { toastError } from '../../../state/toasts';
import { Button } from '../../ui/Button';
import { Section } from '../../ui/Section';
import { optionsOf, Select } from '../../ui/Select';
import { chooseFiles } from '../../ui/transfer';
import panels from '../Panels.module.css';

type ScenarioMap = Scenario['map'];

const NOTES: Record<ScenarioMap['kind'], string> = {
  castle:
    "Our own drawing of the game's map. For the exact ground, drop EncTerrain312.att on the page. It is in your game's Data/World31 folder.",
  terrain: "Your game's own ground. It is included in the scenario's file and link.",
  city: 'A copy of the plan. After changing the plan, choose it here again.',
};

function labelOf(map: ScenarioMap): string {
  if (map.kind === 'castle') return 'The castle (approximate)';
  return map.kind === 'city' ? `City: ${map.plan.name}` : `Terrain: ${map.name}`;
}

export function MapChooser({ map }: { map: ScenarioMap }): ReactNode {
  const data = useGameData();
  const terrain = useKeptTerrain();
  const library = useLibrary(plans);
  const cities = [...(library?.own ?? []), ...(library?.examples ?? [])];
  const outside = map.kind === 'city' ? map.terrain : undefined;
  const maps: ScenarioMap[] = [
    { kind: 'castle' },
    ...(terrain ? [terrain] : []),
    ...cities.map(({ document }) => cityMap(document, outside)),
  ];
  const chosen = maps.findIndex((other) => isSame(other, map));
  const options = [
    ...(chosen < 0 ? [{ value: chosen, label: `${labelOf(map)} (this copy)` }] : []),
    ...maps.map((other, value) => ({ value, label: labelOf(other) })),
  ];
  const choose = (index: number): void => {
    try {
      moveToMap(data, maps[index] ?? map);
    } catch (error) {
      toastError(error);
    }
  };
  const chooseTerrain = (): void =>
    chooseFiles(([file]) => void (file && importTerrain(file).catch(toastError)));
  return (
    <Section title="Map">
      <Select label="Map" hideLabel value={chosen} options={options} onChange={choose} />
      <p className={panels.note}>{NOTES[map.kind]}</p>
      {map.kind === 'city' && (
        <Select
          label="Terrain around the city"
          hint="It changes how troops attack and defend, as in the Almanac."
          value={outside ?? data.model.outsideTerrain}
          options={optionsOf(data.terrains)}
          onChange={(id) => editScenario((draft) => void (draft.map = { ...map, terrain: id }))}
        />
      )}
      <Button small icon={Upload} onClick={chooseTerrain}>
        Import a terrain file
      </Button>
    </Section>
  );
}
