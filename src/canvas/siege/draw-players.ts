import { TOKENS } from '../../art/siege/tokens';
import { ALLIANCE_TINTS, GROUP_TINTS, type DrawnMoment } from './drawn-moment';
import { UNTINTED } from './stamps';

const UNHURT_PERCENT = 90;
const HALO_SCALE = 1.22;
const FAINTEST = 0.5;
/** A dot from the game's feed is at its faintest when it is this old. */
const STALE_SECONDS = 6;
/** How far over a token's middle its bars are, in tokens. */
const BARS_RISE = 0.52;
const BARS_SCALE = 0.85;

export function drawPlayers(moment: DrawnMoment): void {
  if (!moment.view.players.details) return drawFeedDots(moment);
  drawHalos(moment);
  if (moment.isClose) drawTokens(moment);
  else drawDots(moment);
}

function drawFeedDots({ stamps, view, rows, focus: { alliance }, size }: DrawnMoment): void {
  const { asOf, x, y } = view.players;
  const alpha = 1 - (1 - FAINTEST) * Math.min((view.second - asOf) / STALE_SECONDS, 1);
  const [dot, tint] = [stamps.sheet.dots[alliance]!, ALLIANCE_TINTS[alliance]!];
  for (const row of rows) stamps.add(dot, x[row]! + 0.5, y[row]! + 0.5, size, tint, alpha);
}

function drawHalos({ stamps, view, rows, glides, focus, size }: DrawnMoment): void {
  const { id, alliance, group } = view.players.details!;
  const { halo } = stamps.sheet.marks;
  for (const row of rows) {
    if (alliance[row] !== focus.alliance || group[row] !== focus.group) continue;
    stamps.add(halo, glides.x[id[row]!]!, glides.y[id[row]!]!, size * HALO_SCALE, UNTINTED, 0.9);
  }
}

function drawDots({ stamps, view, rows, glides, size }: DrawnMoment): void {
  const { id, alliance, healthPercent } = view.players.details!;
  for (const row of rows) {
    const player = id[row]!;
    const own = alliance[row]!;
    const alpha = FAINTEST + ((1 - FAINTEST) * healthPercent[row]!) / 100;
    const dot = stamps.sheet.dots[own]!;
    stamps.add(dot, glides.x[player]!, glides.y[player]!, size, ALLIANCE_TINTS[own], alpha);
  }
}

function drawTokens({ stamps, view, rows, glides, size }: DrawnMoment): void {
  const { tokens, glyphs, bars } = stamps.sheet;
  const { id, alliance, group, fighterClass, healthPercent, shieldPercent } = view.players.details!;
  for (const row of rows) {
    const x = glides.x[id[row]!]!;
    const y = glides.y[id[row]!]!;
    const own = alliance[row]!;
    stamps.add(tokens[own]!, x, y, size, GROUP_TINTS[own]![group[row]!]);
    const glyph = fighterClass && glyphs[fighterClass[row]!];
    if (glyph) stamps.add(glyph, x, y - TOKENS[own]!.drop * size, size * TOKENS[own]!.glyph);
    const health = healthPercent[row]!;
    const shield = shieldPercent?.[row] ?? 0;
    // Bars over everyone would hide a crowd. A shield of 0 may be that of a class without one.
    const isUnhurt = health > UNHURT_PERCENT && (shield === 0 || shield > UNHURT_PERCENT);
    if (!isUnhurt) stamps.add(bars(health, shield), x, y + BARS_RISE * size, BARS_SCALE * size);
  }
}
