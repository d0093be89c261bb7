import { wrapText } from '../wrap-text';
import { MARKED_MAP_SIZE } from './marked-map';

export interface Paragraph {
  text: string;
  /** Of a group, whose number stands before it. */
  token?: { number: number; colour: string };
}

const PANEL = '#1a1f26';
const SLATE = '#14181d';
const PALE = '#e8e4da';
const FONT = '500 34px "Inter Variable", sans-serif';
const LINE = 46;
const GAP = 14;
const MARGIN = 32;
const INDENT = 62;
/** The rest of a very long phase is in its text for chat. */
const MOST_LINES = 6;
const MOST_TEXT_LINES = 14;
/** Phones refuse a canvas of more than 16 million pixels. */
const MOST_PIXELS = 12_000_000;

function canvasOf(width: number, height: number, colour: string): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext(
    '2d',
  )!;
  context.fillStyle = colour;
  context.fillRect(0, 0, width, height);
  return context;
}

/** A phase's map, with its words beneath. */
export function briefingCard(
  paintMap: (context: CanvasRenderingContext2D) => void,
  paragraphs: Paragraph[],
): HTMLCanvasElement {
  const { width, height } = MARKED_MAP_SIZE;
  const map = canvasOf(width, height, SLATE);
  paintMap(map);
  map.font = FONT;
  let bottom = height + MARGIN;
  const placed = paragraphs.map(({ text, token }) => {
    const [left, top] = [MARGIN + (token ? INDENT : 0), bottom];
    const all = wrapText(text, (line) => map.measureText(line).width <= width - MARGIN - left);
    const most = token ? MOST_LINES : MOST_TEXT_LINES;
    const lines = all.length > most ? [...all.slice(0, most - 1), '…'] : all;
    bottom += lines.length * LINE + GAP;
    return { lines, token, left, middle: top + LINE / 2 };
  });

  const card = canvasOf(width, bottom + MARGIN - GAP, PANEL);
  card.drawImage(map.canvas, 0, 0);
  for (const { lines, token, left, middle } of placed) {
    Object.assign(card, { font: FONT, fillStyle: PALE, textAlign: 'left', textBaseline: 'middle' });
    lines.forEach((line, row) => card.fillText(line, left, middle + row * LINE));
    if (!token) continue;
    card.fillStyle = token.colour;
    card.beginPath();
    card.arc(MARGIN + LINE / 2, middle, LINE / 2, 0, 2 * Math.PI);
    card.fill();
    Object.assign(card, { fillStyle: SLATE, textAlign: 'center' });
    card.fillText(String(token.number), MARGIN + LINE / 2, middle + 2);
  }
  return card.canvas;
}

/** The cards in rows, as near a square as they come. */
export function sheetOf(cards: HTMLCanvasElement[]): HTMLCanvasElement {
  const columns = Math.ceil(Math.sqrt(cards.length));
  const across = MARKED_MAP_SIZE.width + MARGIN;
  const down = Math.max(...cards.map(({ height }) => height)) + MARGIN;
  const [width, height] = [
    columns * across + MARGIN,
    Math.ceil(cards.length / columns) * down + MARGIN,
  ];
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (width * height)));
  const sheet = canvasOf(Math.floor(width * scale), Math.floor(height * scale), SLATE);
  sheet.scale(scale, scale);
  sheet.imageSmoothingQuality = 'high';
  cards.forEach((card, at) =>
    sheet.drawImage(
      card,
      MARGIN + (at % columns) * across,
      MARGIN + Math.floor(at / columns) * down,
    ),
  );
  return sheet.canvas;
}
