import { useState, type ReactNode } from 'react';
import { Button } from '../ui/Button';
import type { FieldProps } from '../ui/Field';
import { Form } from '../ui/Form';
import { TextField } from '../ui/TextField';

interface ConnectFormProps extends FieldProps {
  initial?: string;
  placeholder: string;
  /** The button's words. */
  action: string;
  className?: string;
  /** What it throws is shown under the field, until the text changes. */
  connect: (address: string) => Promise<void>;
}

export function ConnectForm(props: ConnectFormProps): ReactNode {
  const { initial = '', action, className, connect, ...field } = props;
  const [address, setAddress] = useState(initial);
  const [error, setError] = useState<string>();
  const submit = (): void => void connect(address).catch(({ message }: Error) => setError(message));
  const type = (text: string): void => {
    setAddress(text);
    setError(undefined);
  };
  return (
    <Form className={className} onSubmit={submit}>
      <TextField {...field} live inputMode="url" value={address} error={error} onChange={type} />
      <Button type="submit">{action}</Button>
    </Form>
  );
}
