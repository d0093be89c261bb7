import type { ReactNode } from 'react';
import { sealInWords } from '../../../engine/city/walls/seal';
import { countOf, formatNumber } from '../../../engine/words';
import { Notice } from '../../ui/Notice';
import { usePlanAnalysis, type PlanAnalysis } from '../analysis';

function remarks({ rules, plan, verdict, walls, room }: PlanAnalysis): string[] {
  const cutOff = walls.unreachable.length;
  const growth = room?.note
    ? `The Hall has no room for rank ${formatNumber(room.reaches + 1)}.`
    : `The Hall has room to reach rank ${room?.topRank}.`;
  return [
    walls.walled && sealInWords(rules, plan, walls),
    cutOff > 0 && `Nobody can walk to ${countOf(cutOff, 'building')}.`,
    room !== undefined && growth,
    verdict.notes.some(({ code }) => code === 'hall-must-move') && 'It needs a temporary Hall.',
  ].filter((remark) => remark !== false);
}

export function VerdictNotice(): ReactNode {
  const analysis = usePlanAnalysis();
  const { legal, problems } = analysis.verdict;
  return (
    <div aria-live="polite" data-testid="verdict">
      {legal ? (
        <Notice tone="good" title="Buildable.">
          {analysis.plan.buildings.length === 0
            ? 'Choose a building from the palette to begin.'
            : remarks(analysis).join(' ')}
        </Notice>
      ) : (
        <Notice tone="refusal" title={`${countOf(problems.length, 'problem')}.`}>
          {problems.length === 1
            ? `${problems[0]!.message}.`
            : 'Nothing was removed. Fix them in any order, or undo.'}
        </Notice>
      )}
    </div>
  );
}
