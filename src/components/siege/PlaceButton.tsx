import { MapPin } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { Point } from '../../engine/siege/map/tiles';
import { pickTool, useSiegeEditor } from '../../state/siege/editor';
import { Button } from '../ui/Button';

interface PlaceButtonProps {
  label: string;
  onPlace: (tile: Point) => void;
}

function giveUp(): void {
  if (useSiegeEditor.getState().tool === 'pick') pickTool('look');
}

/** Asks for one click on the map. Only one editor is open at a time, so the click is this one's. */
export function PlaceButton({ label, onPlace }: PlaceButtonProps): ReactNode {
  const isPlacing = useSiegeEditor(({ tool }) => tool === 'pick');
  useEffect(
    () =>
      useSiegeEditor.subscribe(
        ({ picked }, before) => picked && picked !== before.picked && onPlace(picked),
      ),
    [onPlace],
  );
  useEffect(() => giveUp, []);
  return (
    <Button
      small
      icon={MapPin}
      aria-pressed={isPlacing}
      onClick={isPlacing ? giveUp : () => pickTool('pick')}
    >
      {isPlacing ? 'Click the map' : label}
    </Button>
  );
}
