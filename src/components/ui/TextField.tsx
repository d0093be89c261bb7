import {
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type ComponentProps,
  type ReactNode,
} from 'react';
import { formatNumber } from '../../engine/words';
import { Field, type FieldProps } from './Field';
import { readNumber, type NumberRange } from '../../engine/read-number';

interface TypedProps extends FieldProps {
  placeholder?: string;
  /** Report every keystroke. Otherwise Enter or leaving the field reports, as one undo. */
  live?: boolean;
}

interface TextFieldProps extends TypedProps {
  value: string;
  /** For a sentence or two, which wrap. Enter still enters them. */
  rows?: number;
  inputMode?: ComponentProps<'input'>['inputMode'];
  /** What is wrong with the text, if anything. Wrong text is not reported, and stops its `Form`. */
  check?: (text: string) => string | undefined;
  onChange: (value: string) => void;
}

export function TextField(props: TextFieldProps): ReactNode {
  const { value, placeholder, rows, inputMode, live, check, onChange, ...field } = props;
  const Control = rows ? 'textarea' : 'input';
  const [draft, setDraft] = useState<string>();
  const fault = draft === undefined ? undefined : check?.(draft);

  // Refused text waits to be mended, but gives way to a value that is set from outside.
  const [shown, setShown] = useState(value);
  if (value !== shown) {
    setShown(value);
    if (fault) setDraft(undefined);
  }

  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  useLayoutEffect(() => input.current!.setCustomValidity(fault ?? ''), [fault]);
  useEffect(() => {
    const { form } = input.current!;
    const clear = (): void => setDraft(undefined);
    form?.addEventListener('reset', clear);
    return () => form?.removeEventListener('reset', clear);
  }, []);

  const commit = (): void => {
    if (draft === undefined || fault) return;
    if (draft !== value && !live) onChange(draft);
    setDraft(undefined);
  };

  return (
    <Field {...field} error={fault ?? field.error}>
      {(control) => (
        <Control
          {...control}
          ref={input}
          data-typed={draft === undefined ? undefined : true}
          value={draft ?? value}
          placeholder={placeholder}
          rows={rows}
          inputMode={inputMode}
          autoComplete="off"
          spellCheck={Boolean(rows)}
          onChange={({ target }) => {
            setDraft(target.value);
            if (live && !check?.(target.value)) onChange(target.value);
          }}
          onBlur={commit}
          onKeyDown={(event) => {
            const { key } = event;
            if (key === 'Enter' && rows) event.preventDefault();
            if (key === 'Enter') commit();
            if (key === 'Escape') setDraft(undefined);
          }}
        />
      )}
    </Field>
  );
}

interface NumberFieldProps extends TypedProps, NumberRange {
  value: number | undefined;
  onChange: (value: number) => void;
  /** Makes the field optional: called when it is left empty. */
  onClear?: () => void;
}

export function NumberField(props: NumberFieldProps): ReactNode {
  const { value, min, max, decimals, percent, onChange, onClear, ...field } = props;
  const read = (text: string): number | string | undefined =>
    onClear && text.trim() === '' ? undefined : readNumber(text, { min, max, decimals, percent });
  return (
    <TextField
      {...field}
      value={value === undefined ? '' : formatNumber(value)}
      // A phone's number pad has no minus sign.
      inputMode={(min ?? 0) < 0 ? 'text' : 'decimal'}
      check={(text) => {
        const reading = read(text);
        return typeof reading === 'string' ? reading : undefined;
      }}
      onChange={(text) => {
        const reading = read(text);
        if (typeof reading === 'number') onChange(reading);
        else onClear?.();
      }}
    />
  );
}
