import * as z from 'zod/mini';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { toast } from '../toasts';
import { ownAddressOf, addressParts, type LastAddresses, type ToolId } from './address';

interface Visits {
  addresses: LastAddresses;
  lastTool?: ToolId;
}

const storedShape = z.object({ addresses: z.record(z.string(), z.string()) });

/** Kept with the tab, so that a reload or an update finds the inputs of every tool. */
export const useVisits = create<Visits>()(
  persist(() => ({ addresses: {} }), {
    name: 'bastide-almanac',
    version: 1,
    storage: createJSONStorage(() => sessionStorage),
    merge: (stored, fresh) => (storedShape.safeParse(stored).success ? (stored as Visits) : fresh),
  }),
);

export function useLastAddresses(): LastAddresses {
  return useVisits(({ addresses }) => addresses);
}

export function rememberVisit(tool: ToolId, address: string): void {
  const hasInputs = addressParts(address).query !== '';
  const { addresses } = useVisits.getState();
  try {
    useVisits.setState({
      addresses: hasInputs ? { ...addresses, [tool]: ownAddressOf(address) } : addresses,
      lastTool: tool,
    });
  } catch {
    toast("This browser's storage is full, so a reload keeps only the open tool.", {
      tone: 'refusal',
    });
  }
}
