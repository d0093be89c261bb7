import {
  Castle,
  Crosshair,
  Leaf,
  Mountain,
  Ruler,
  Swords,
  Users,
  type LucideIcon,
} from 'lucide-react';
import type { ComponentType } from 'react';
import type { ToolId } from '../../state/almanac/address';
import { BattleTool } from './battle/BattleTool';
import { HuntTool } from './battle/HuntTool';
import { CityTool } from './tables/CityTool';
import { HerbsTool } from './tables/HerbsTool';
import { PopulationTool } from './tables/PopulationTool';
import { SizeTool } from './tables/SizeTool';
import { TerrainTool } from './tables/TerrainTool';
import type { ToolProps } from './ToolPage';

interface Tool {
  id: ToolId;
  name: string;
  /** For a phone, which shows every tool in one row. */
  short: string;
  gives: string;
  icon: LucideIcon;
  Component: ComponentType<ToolProps>;
}

export const TOOLS: readonly Tool[] = [
  {
    id: 'terrain',
    name: 'Terrain',
    short: 'Terrain',
    gives: 'The best troops and gear for it',
    icon: Mountain,
    Component: TerrainTool,
  },
  {
    id: 'battle',
    name: 'Field battle',
    short: 'Battle',
    gives: 'Who wins, and the losses',
    icon: Swords,
    Component: BattleTool,
  },
  {
    id: 'hunt',
    name: 'How many do I need?',
    short: 'Need',
    gives: 'Troops for a fight or a hunt',
    icon: Crosshair,
    Component: HuntTool,
  },
  {
    id: 'size',
    name: 'Army size',
    short: 'Size',
    gives: 'How many a size label means',
    icon: Ruler,
    Component: SizeTool,
  },
  {
    id: 'herbs',
    name: 'Herbs',
    short: 'Herbs',
    gives: 'Where and when they grow',
    icon: Leaf,
    Component: HerbsTool,
  },
  {
    id: 'population',
    name: 'Population',
    short: 'Towns',
    gives: 'What your next town needs',
    icon: Users,
    Component: PopulationTool,
  },
  {
    id: 'city',
    name: 'City specialisations',
    short: 'Cities',
    gives: 'Plots, buildings and upkeep',
    icon: Castle,
    Component: CityTool,
  },
];
