import { BrickWall } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { barredTiles, nameAndPlace, siteOf } from '../../../engine/city/buildings';
import { finding } from '../../../engine/city/problem';
import { formatTile } from '../../../engine/city/tiles';
import { goldOf } from '../../../engine/city/verdict';
import { shortestRing } from '../../../engine/city/walls/ring';
import { roomyRing } from '../../../engine/city/walls/roomy-ring';
import { sealInWords } from '../../../engine/city/walls/seal';
import { isSame } from '../../../engine/same';
import { countOf, formatNumber } from '../../../engine/words';
import { editPlan, offerUndo } from '../../../state/plan/plans';
import { Button } from '../../ui/Button';
import { Form } from '../../ui/Form';
import { Notice } from '../../ui/Notice';
import { Section } from '../../ui/Section';
import { Switch } from '../../ui/Switch';
import { NumberField } from '../../ui/TextField';
import { usePlanAnalysis } from '../analysis';
import { FindingList } from './Findings';
import { lighting } from './lighting';

const WIDEST_WALKWAY = 100;

export function WallsTab(): ReactNode {
  const { rules, plan, walls, readOnly } = usePlanAnalysis();
  const cutOff = walls.unreachable.map((index) => {
    const site = siteOf(rules, plan.buildings[index]!, index);
    return finding('cut-off', nameAndPlace(rules, site.building), [site]);
  });
  return (
    <>
      <Seal />
      {cutOff.length > 0 && (
        <Section title="Nobody can walk to" aside={cutOff.length}>
          <FindingList advice label="Nobody can walk to" findings={cutOff} />
        </Section>
      )}
      {!readOnly && <Ring />}
    </>
  );
}

function Seal(): ReactNode {
  const { rules, plan, walls } = usePlanAnalysis();
  const { walled, sealed, leak } = walls;
  if (!walled) return <Notice title="Open.">The city has no wall.</Notice>;
  if (sealed) return <Notice title="Sealed.">With the gates closed, nobody can walk in.</Notice>;
  return (
    <Notice tone="warning" title="Not sealed.">
      {`${sealInWords(rules, plan, walls)} The path on the map, from ${formatTile(leak[0]!)}, gets there with the gates closed.`}
    </Notice>
  );
}

function priceInWords(extra: number): string {
  if (extra === 0) return 'the same gold';
  return `${formatNumber(Math.abs(extra))} gold ${extra < 0 ? 'less' : 'more'}`;
}

function Ring(): ReactNode {
  const { rules, plan, verdict, walls } = usePlanAnalysis();
  const [margin, setMargin] = useState(0);
  const [isRoomy, setRoomy] = useState(true);
  const { shortest, roomy } = useMemo(
    () => ({ shortest: shortestRing(rules, plan, margin), roomy: roomyRing(rules, plan, margin) }),
    [rules, plan, margin],
  );
  const ring = isRoomy ? roomy : shortest;
  const course = ring.fits ? barredTiles(rules, ring.plan.buildings) : [];
  const extra = ring.fits ? goldOf(rules, ring.plan) - verdict.gold : 0;
  const overBudget = verdict.gold + extra - (plan.budget ?? Infinity);
  const build = (): void => {
    if (!ring.fits) return;
    editPlan(() => ring.plan);
    offerUndo('The ring is drawn.');
  };
  return (
    <Section title="Shortest ring">
      <Form onSubmit={build}>
        <NumberField
          live
          label="Walkway between town and wall, in tiles"
          max={WIDEST_WALKWAY}
          value={margin}
          onChange={setMargin}
        />
        {!isSame(shortest, roomy) && (
          <Switch
            label="Leave room for the Hall and for paths"
            checked={isRoomy}
            onChange={setRoomy}
          />
        )}
        {ring.fits ? (
          <p className="muted">
            {countOf(ring.walls, 'wall')} and {countOf(ring.gates, 'gate')}
            {walls.walled && ', in place of the plan’s own'}: {priceInWords(extra)}.
          </p>
        ) : (
          <FindingList label="In the way" findings={[ring]} />
        )}
        {ring.fits && overBudget > 0 && (
          <Notice tone="warning" title="Over the budget.">
            {`With this ring the city costs ${formatNumber(verdict.gold + extra)} gold, ${formatNumber(overBudget)} too much.`}
          </Notice>
        )}
        <Button
          variant="primary"
          icon={BrickWall}
          disabled={!ring.fits}
          type="submit"
          {...lighting(() => course)}
        >
          Draw the ring
        </Button>
      </Form>
    </Section>
  );
}
