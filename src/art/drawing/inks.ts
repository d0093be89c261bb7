import type { DrawingColour } from '../../engine/drawing/drawing';

export const DRAWING_INKS: Record<DrawingColour, string> = {
  gold: '#ffd04d',
  red: '#ff6b5e',
  green: '#7fe38a',
  blue: '#5cc4ff',
  violet: '#d49bff',
  white: '#ffffff',
};
