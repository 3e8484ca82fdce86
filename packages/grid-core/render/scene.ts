import type { Cell, Grid } from "../structures/grid.ts";

/** A colour, which each renderer picks a shade for. Nothing is told by colour alone. */
export type Ink = "blue" | "orange" | "green" | "purple" | "gold" | "black";

/** What a symbol of the board stands for. */
export interface Terrain {
  /** How it is drawn. */
  look: "floor" | "wall" | "void";
  /** Its name in the legend. */
  label: string;
}

/** A kind of piece. */
export interface Token {
  /** Its name in the legend. */
  label: string;
  /** Its character in text. */
  glyph: string;
  /** Its colour. */
  ink: Ink;
  /** Its outline in pictures: SVG path data within -10 to 10 both ways. */
  icon: string;
  /** Path data for lines drawn over the icon. */
  detail?: string;
  /** Whether pictures show its glyph on the icon. */
  isLettered?: boolean;
}

/** A token on the board. */
export interface Piece {
  /** What it is. */
  token: Token;
  /** Where it is; on a framed board, this may be in the frame. */
  cell: Cell;
  /** Tells pieces of one kind apart. */
  number?: number;
}

/** A kind of arrow. */
export interface Pen {
  /** Its name in the legend. */
  label: string;
  /** Its colour. */
  ink: Ink;
  /** Its line in pictures. */
  line: "solid" | "dashed" | "dotted";
  /** In text: what stands before its numbers. */
  prefix?: string;
  /** In text: what marks its way, in place of characters that show the direction. */
  glyph?: string;
}

/** A line with a head. */
export interface Arrow {
  /** What it shows. */
  pen: Pen;
  /** Its corners, each on a row, column or diagonal with the last. */
  cells: readonly Cell[];
  /** Shown at its head. */
  number?: number;
}

/** One answer as a person should see it, for the text and SVG renderers alike. */
export interface Scene {
  /** The answer, in a few words. */
  title: string;
  /** Why, in a sentence or two. */
  summary: string;
  /** The board. */
  grid: Grid;
  /** What each of the board's symbols stands for. Any other is drawn as floor. */
  terrain: Record<string, Terrain>;
  /** Whether the wall around the board is part of the game. */
  framed?: boolean;
  /** Whether to shade the floor like a chessboard. */
  chequered?: boolean;
  /** What is written in a cell, in place of its symbol. */
  caption?(cell: Cell): string | undefined;
  /** What stands beside the rows and above the columns, in place of their numbers. */
  lineNames?: { rows: readonly string[]; columns: readonly string[] };
  /** Cells to mark, by their index in the grid. */
  region?: { label: string; has(index: number): boolean };
  /** What stands on the board, the most important first. */
  pieces: Piece[];
  /** What happens on it. */
  arrows: Arrow[];
  /** The same in words. A route can be very long, so steps are worded on demand. */
  steps: { length: number; at(index: number): string };
  /** What is to be seen once only some of the steps are taken. */
  after?(steps: number): Pick<Scene, "pieces" | "arrows" | "region">;
}

/** A scene with no trace of its answer. */
export function bare(scene: Scene, title: string): Scene {
  const { grid, terrain, framed, chequered, caption } = scene;
  const pieces = scene.pieces.filter(({ number }) => number === undefined);
  const board = { grid, terrain, framed, chequered, caption, pieces };
  return { ...board, title, summary: "", arrows: [], steps: { length: 0, at: () => "" } };
}

/** A flag, for where a route should end. */
export const GOAL: Token = {
  label: "goal",
  glyph: "G",
  ink: "green",
  icon: "M-6-9H8L4-4l4 5H-3.5v8H-6z",
};

const MAX_NUMBERED = 99;

/** A numbered arrow for each step of a route, or one plain line if the route is long. */
export function stepArrows(pen: Pen, route: readonly Cell[]): Arrow[] {
  if (route.length - 1 > MAX_NUMBERED) return [{ pen, cells: route }];
  return route.slice(1).map((to, from) => ({ pen, cells: [route[from], to], number: from + 1 }));
}

/** A number with its noun, as in "1 move" and "1,200 moves". */
export function count(amount: number, noun: string): string {
  return `${String(amount).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${amount === 1 ? "" : "s"}`;
}

/** The number of the first row and column that a scene shows, and how many there are. */
export interface Extent {
  first: number;
  rows: number;
  columns: number;
}

export function extentOf({ grid, framed }: Scene): Extent {
  const frame = framed ? 1 : 0;
  return { first: 1 - frame, rows: grid.rows + 2 * frame, columns: grid.columns + 2 * frame };
}

/** What a row or a column is called: its name if there are `names`, or else its number. */
export function lineName(names: readonly string[] | undefined, line: number): string {
  return names?.[line - 1] ?? String(line);
}

/** The kinds of piece and arrow that a scene uses, for its legend. */
export function kindsOf({ pieces, arrows }: Scene): { tokens: Token[]; pens: Pen[] } {
  return {
    tokens: [...new Set(pieces.map(({ token }) => token))],
    pens: [...new Set(arrows.map(({ pen }) => pen))],
  };
}

/** Breaks text into lines, at spaces other than those inside a cell's brackets. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(/ (?!\d+\))/)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && longer.length <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
