import type { ReactNode } from 'react';
import { BUILDINGS } from '../../engine/drafts/sheets/building';
import { useBundled } from '../../state/data/bundled';
import { showValue } from '../../state/data/screen';
import { ScreenIntro } from '../shell/ScreenIntro';
import { chooseSpreadsheets } from './actions';

export function DataIntro(): ReactNode {
  const bundled = useBundled();
  const steps = [
    { label: 'Change a price', run: () => showValue([BUILDINGS.file, 0, 'ranks', 0, 'gold']) },
    { label: 'Import a spreadsheet', run: () => chooseSpreadsheets(bundled) },
  ];
  return (
    <ScreenIntro
      screen="/data"
      title="Try a change to the game data"
      game="For designers: guild cities, MU Online and Illyriad"
      steps={steps}
    >
      Change any figure, and see which cities break and who wins the siege before you ship it.
    </ScreenIntro>
  );
}
