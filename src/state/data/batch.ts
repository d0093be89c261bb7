import { create } from 'zustand';
import { readPlanLink } from '../../engine/city/link/plan-link';
import { planKind, type Plan } from '../../engine/city/plan';
import type { CityRules } from '../../engine/data/city-schema';
import { refuseOversize } from '../../engine/documents/json';
import { screenOfLink } from '../../engine/documents/link-address';
import { InputError } from '../../engine/input-error';
import { countOf, formatNumber, listOf } from '../../engine/words';
import { formatOf, importFile } from '../documents/files';
import { messageOf, toast } from '../toasts';
import { inSlices } from './slices';

const LINKS_MEGABYTES = 5;

/** Players' plans, held for the impact report and kept out of the library. */
interface Batch {
  plans: Plan[];
  /** How far a list of links has been read. */
  progress?: string;
}

export const useBatch = create<Batch>(() => ({ plans: [] }));

/** Takes plan files, exported libraries, and text files of share links. */
export async function addToBatch(rules: CityRules, files: File[]): Promise<void> {
  const added: Plan[] = [];
  const faults: string[] = [];
  const collector = { config: { kind: planKind }, add: (plan: Plan) => String(added.push(plan)) };
  for (const file of files) {
    try {
      if (/\.json$/i.test(file.name) || (await formatOf(file))) {
        faults.push(...(await importFile(collector, file)).remarks);
        continue;
      }
      const links = await linksIn(file);
      const slices = inSlices(links, (link, index) => {
        try {
          added.push(readPlanLink(rules, link));
        } catch (error) {
          faults.push(`${file.name}, link ${index + 1}: ${messageOf(error)}`);
        }
      });
      for await (const done of slices) {
        useBatch.setState({
          progress: `Read ${formatNumber(done)} of ${countOf(links.length, 'link')}`,
        });
      }
    } catch (error) {
      faults.push(messageOf(error));
    }
  }
  useBatch.setState(({ plans }) => ({ plans: [...plans, ...added], progress: undefined }));
  if (added.length > 0) toast(`Added ${countOf(added.length, 'plan')} to the report.`);
  if (faults.length > 0) toast(listOf([...new Set(faults)], 10), { tone: 'refusal' });
}

async function linksIn(file: File): Promise<string[]> {
  refuseOversize(file.name, file.size, LINKS_MEGABYTES);
  const links = (await file.text()).split(/\s+/).filter((word) => screenOfLink(word) === 'plan');
  if (links.length === 0) throw new InputError(file.name, 'holds no plan, and no link to one');
  return links;
}
