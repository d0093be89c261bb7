import type { ReactNode } from 'react';
import { MOST_MINUTES } from '../../engine/siege/model/fields';
import { formatClock } from '../../engine/siege/time';
import type { FieldProps } from '../ui/Field';
import { TextField } from '../ui/TextField';
import { readClock } from './wording';

interface ClockFieldProps extends FieldProps {
  seconds: number;
  least?: number;
  live?: boolean;
  /** What else is wrong with a time, if anything. */
  check?: (seconds: number) => string | undefined;
  onChange: (seconds: number) => void;
}

export function ClockField(props: ClockFieldProps): ReactNode {
  const { seconds, least = 0, check, onChange, ...field } = props;
  const checkText = (text: string): string | undefined => {
    const typed = readClock(text);
    if (typed === undefined) return 'Type minutes and seconds, like 6:30';
    if (typed >= least && typed <= MOST_MINUTES * 60) return check?.(typed);
    return `From ${formatClock(least)} to ${formatClock(MOST_MINUTES * 60)}`;
  };
  return (
    <TextField
      {...field}
      value={formatClock(seconds)}
      check={checkText}
      onChange={(text) => onChange(readClock(text)!)}
    />
  );
}
