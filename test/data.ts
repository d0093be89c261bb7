import { dataFolder } from '../cli/files';
import { loadCityRules } from '../src/engine/data/city-rules';

export const readBundled = dataFolder('public/data');
export const cityRules = await loadCityRules(readBundled);
