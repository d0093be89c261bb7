import { useLocation } from 'wouter';
import { addressOf, readAddress, type Form, type Reading } from './address';

export interface FilledForm<Values> extends Reading<Values> {
  change: (changes: Partial<Values>) => void;
}

/** The address is the only store. Typing replaces it, so Back leaves the tool in one step. */
export function useForm<Values>(form: Form<Values>): FilledForm<Values> {
  const [address, navigate] = useLocation();
  const { values, unread } = readAddress(form, address);
  return {
    values,
    unread,
    change: (changes) => navigate(addressOf(form, { ...values, ...changes }), { replace: true }),
  };
}
