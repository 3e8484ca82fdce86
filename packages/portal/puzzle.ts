import { listText, rowsText } from "@gridproof/grid-core/kit";

/** The maps of an input. Answers stop before the first whose start or goal is not ground. */
export interface Puzzle {
  /** Each is n strings of n cells: `.` is ground, `#` a wall and `*` void. */
  maps: readonly (readonly string[])[];
}

export function write({ maps }: Puzzle): string {
  return listText("maps", maps, (rows) => `${rows?.length}\n${rowsText(rows)}`);
}
