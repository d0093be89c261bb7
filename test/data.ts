import { dataFolder } from '../cli/data-folder';
import { loadCityRules } from '../src/engine/data/city-rules';

export const readBundled = dataFolder('public/data');
export const cityRules = await loadCityRules(readBundled);
