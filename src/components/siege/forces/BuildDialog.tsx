import { original } from 'immer';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { BuildFigures } from '../../../engine/data/fighter-schema';
import { duel } from '../../../engine/siege/analysis/duel';
import { characterOf, characterOfBuild, withBuild } from '../../../engine/siege/builds';
import { buildProblems } from '../../../engine/siege/force-problems';
import type { OwnBuild } from '../../../engine/siege/model/forces';
import { describeProblem } from '../../../engine/siege/scenario-problems';
import { describeKillTime } from '../../../engine/siege/wording/forces';
import { formatNumber } from '../../../engine/words';
import { useGameData } from '../../../state/siege/game-data';
import { editScenario } from '../../../state/siege/scenarios';
import { nameFault } from '../../documents/actions';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { FieldRow } from '../../ui/Field';
import { Notice } from '../../ui/Notice';
import { NumberField, TextField } from '../../ui/TextField';
import { asFigure, asShown, BUILD_FIELDS, rangeOfFigure } from './build-fields';
import styles from './Forces.module.css';
import { ChoiceSelect } from './Members';

interface BuildDialogProps {
  builds: OwnBuild[];
  /** One past the last, for a new build. */
  index: number;
  onClose: () => void;
}

export function BuildDialog({ builds, index, onClose }: BuildDialogProps): ReactNode {
  const data = useGameData();
  const isTaken = (name: string): boolean =>
    builds.some((other, at) => at !== index && other.name === name);
  const [build, setBuild] = useState<OwnBuild>(() => {
    let number = index + 1;
    while (isTaken(`Build ${number}`)) number++;
    return builds[index] ?? { name: `Build ${number}`, class: data.classes[0]!.id };
  });
  const preset = { class: build.class, tier: build.tier };
  const [unknownPreset] = buildProblems(data, [{ name: build.name, ...preset }]);
  const usual = unknownPreset ? undefined : characterOf(data, [], preset).figures;
  const [problem] = buildProblems(data, [build]);
  const character = problem ? undefined : characterOfBuild(data, build);

  const save = (saved: OwnBuild | undefined): void => {
    if (editScenario((draft) => withBuild(original(draft), index, saved))) onClose();
  };
  const footer = (
    <>
      {index < builds.length && (
        <Button icon={Trash2} onClick={() => save(undefined)}>
          Delete
        </Button>
      )}
      <Button variant="primary" type="submit" disabled={Boolean(problem)}>
        Save the build
      </Button>
    </>
  );
  return (
    <Dialog
      title="A build of your own"
      description="Copy the figures from the game's character window (key C). An empty field keeps the grey figure."
      wide
      footer={footer}
      onSubmit={() => problem ?? save(build)}
      onClose={onClose}
    >
      <FieldRow>
        <TextField
          label="Build name"
          live
          value={build.name}
          check={(name) =>
            nameFault(name) ?? (isTaken(name) ? 'Another build has this name' : undefined)
          }
          onChange={(name) => setBuild({ ...build, name })}
        />
        <ChoiceSelect
          label="Start from"
          builds={[]}
          member={{ ...preset, count: 1 }}
          onChange={({ class: id, tier }) => setBuild({ ...build, class: id, tier })}
        />
      </FieldRow>
      <div className={styles.figures}>
        {(Object.keys(BUILD_FIELDS) as (keyof BuildFigures)[]).map((name) => {
          const field = BUILD_FIELDS[name];
          const figure = build[name];
          return (
            <NumberField
              key={name}
              live
              label={field.label}
              hint={field.hint}
              percent={Boolean(field.percent)}
              {...rangeOfFigure(name)}
              value={figure === undefined ? undefined : asShown(field, figure)}
              placeholder={usual && formatNumber(asShown(field, usual[name]))}
              onChange={(shown) => setBuild({ ...build, [name]: asFigure(field, shown) })}
              onClear={() => setBuild({ ...build, [name]: undefined })}
            />
          );
        })}
      </div>
      <Notice tone={problem ? 'refusal' : 'plain'} role={problem && 'alert'}>
        {problem && `${describeProblem(problem)}.`}
        {character &&
          `Kills a player with the same build ${describeKillTime(duel(data, character, character).secondsToKill)}, without potions. Compare that with a duel on your server.`}
      </Notice>
    </Dialog>
  );
}
