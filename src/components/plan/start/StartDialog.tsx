import { useState, type ReactNode } from 'react';
import type { Standing } from '../../../engine/city/plan';
import { standingAs } from '../../../engine/city/progress/standing';
import { countOf } from '../../../engine/words';
import { useLibrary } from '../../../state/documents/library';
import { plans } from '../../../state/plan/plans';
import { beginCopyingCity, beginMarking, startFrom } from '../../../state/plan/start';
import { showDocument } from '../../documents/actions';
import { Button, ButtonRow } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Section } from '../../ui/Section';
import { Select } from '../../ui/Select';
import { closeDialog } from '../actions';
import { usePlanAnalysis } from '../analysis';
import { plotChoices, rankChoices } from '../choices';

function choose(city: Standing | undefined): void {
  closeDialog();
  startFrom(city);
}

export function StartDialog(): ReactNode {
  const { plan, standing, readOnly } = usePlanAnalysis();
  return (
    <Dialog
      title="I already have a city"
      description="Show Bastide what stands today. It then counts only what is left to build and to pay."
      footer={standing && <Button onClick={() => choose(undefined)}>I have no city yet</Button>}
      onClose={closeDialog}
    >
      <OnAnEmptyMap />
      {!readOnly && plan.buildings.length > 0 && <InThisPlan />}
      {!readOnly && <InAnotherPlan />}
    </Dialog>
  );
}

function OnAnEmptyMap(): ReactNode {
  const { rules } = usePlanAnalysis();
  const [plot, setPlot] = useState(rules.plots[0]!.id);
  const [cityRank, setCityRank] = useState(1);
  const begin = (): void => {
    closeDialog();
    showDocument(plans, beginCopyingCity(plot, cityRank));
  };
  return (
    <Section title="Copy it from the game">
      <div className="with-button">
        <Select label="Plot" value={plot} options={plotChoices(rules)} onChange={setPlot} />
        <Select
          label="City rank"
          value={cityRank}
          options={rankChoices(1, rules.cityRanks.length)}
          onChange={setCityRank}
        />
      </div>
      <Button variant="primary" onClick={begin}>
        Place my buildings on an empty map
      </Button>
    </Section>
  );
}

function InThisPlan(): ReactNode {
  const analysis = usePlanAnalysis();
  const mark = (): void => {
    closeDialog();
    beginMarking(analysis);
  };
  return (
    <Section title="Or it is the open plan">
      <ButtonRow>
        <Button onClick={() => choose(standingAs(analysis.plan))}>All of it is built</Button>
        <Button onClick={mark}>Part of it is built: mark which</Button>
      </ButtonRow>
    </Section>
  );
}

function InAnotherPlan(): ReactNode {
  const { own = [], examples = [] } = useLibrary(plans) ?? {};
  const others = [...own, ...examples].filter(({ id }) => id !== plans.session?.id);
  const [id, setId] = useState<string>();
  const chosen = others.find((entry) => entry.id === id) ?? others[0];
  if (!chosen) return null;
  const options = others.map(({ id: value, document: { name, cityRank, buildings } }) => ({
    value,
    label: `${name || 'Untitled'} (rank ${cityRank}, ${countOf(buildings.length, 'building')})`,
  }));
  return (
    <Section title="Or it is another plan">
      <div className="with-button">
        <Select hideLabel label="Plan" value={chosen.id} options={options} onChange={setId} />
        <Button onClick={() => choose(standingAs(chosen.document))}>This is built</Button>
      </div>
    </Section>
  );
}
