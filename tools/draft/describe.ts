/** Writes a layout as `input` and `values`: it names each part, and says what that may hold. */
import { type Cell, cellsIn, isRectangle, symbolAt } from "./cells.ts";
import type { Seen, Sides } from "./contents.ts";
import { FLOORS, numbersOf, rangeOf, symbolsOf, wordOf } from "./contents.ts";
import type { Readings, Scope } from "./cursor.ts";
import type { Grid, Item, Line, Repeat } from "./layout.ts";
import { allItems, isGrid, isOneRow, isWord } from "./layout.ts";
import { Names } from "./names.ts";
import { mapOf, quoted, under, type Value } from "./yaml.ts";

export interface Described {
  /** The keys `input` and `values`. */
  yaml: string;
  /** The lines of `input`, without their comments. */
  input: string[];
  /** A list counts, and so does a board that is not printed. */
  hasGrid: boolean;
}

export function describe(layout: Item[], readings: Readings): Described {
  const values: string[] = [];
  const cells = cellsIn(layout, readings);
  const boards = cells.map(({ grid }) => grid).filter(({ kind }) => kind === "board");
  const names = new Names(layout, boards);

  function add(part: object, preferred: string, { text, above = [], beside }: Value): string {
    const name = names.of(part, preferred);
    for (const remark of above) values.push(`# ${remark}`);
    values.push(beside ? `${name}: ${text} # ${beside}` : `${name}: ${text}`);
    return name;
  }

  function sidesOf({ rows, columns }: Grid): Sides {
    return { rows: names.bound(rows), columns: names.bound(columns) };
  }

  /** A table is a repeat of one line, such as a query. */
  function inputOf(item: Item, isTable: boolean): string[] {
    if (item.kind === "repeat") return repeatOf(item);
    if (item.kind === "choice") {
      return under("one of", item.items.flatMap((line) => inputOf(line, true)));
    }
    if (item.kind !== "line") return [gridOf(item)];
    const words = [...item.keyword ? [`"${item.keyword}"`] : [], ...fieldsOf(item, isTable)];
    const board = boards.find(({ rows }) => item.fields.includes(rows.x!));
    const above = ["A guess: there is a board of this size, which is not printed."];
    if (board) add(board, "board", { text: mapOf(sidesOf(board)), above });
    return [words.join(" ") || '""'];
  }

  function repeatOf(repeat: Repeat): string[] {
    const { ending, items } = repeat;
    const lines = items.flatMap((item) => inputOf(item, items.length === 1));
    if (typeof ending !== "string") return under(`repeat ${names.bound(ending)}`, lines);
    const { text, beside } = rangeOf(readings.get(repeat)!.map((scope) => scope.get(repeat)));
    const last = /^[-\d]/.test(ending) ? ending : `"${ending}"`;
    return under(`repeat ${text} until ${ending ? last : "end"} # ${beside}`, lines);
  }

  function gridOf(grid: Grid): string {
    const all = readings.get(grid)!.map((scope) => scope.get(grid).map((row) => Array.from(row)));
    // Samples often share a grid, which is then no more evidence for a rule.
    const seen = [...new Map(all.map((rows) => [rows.join("\n"), rows])).values()];
    const sides = sidesOf(grid);
    if (isWord(grid)) return add(grid, "word", wordOf(seen.flat(2), sides.columns));
    const value = grid.kind === "numbers"
      ? numbersOf(seen, sides)
      : symbolsOf(seen, sides, grid.kind === "spaced");
    const above = [...guessOfSides(grid, seen), ...value.above ?? []];
    return add(grid, isOneRow(grid) ? "list" : "grid", { ...value, above });
  }

  /** A remark, where the samples may well have these sides by chance. */
  function guessOfSides(grid: Grid, seen: Seen[]): string[] {
    const { rows, columns } = grid;
    const isPlain = columns.formula === "x" && (rows.formula === "x" || isOneRow(grid));
    const areSquare = rows.x !== columns.x && seen.every((one) => one.length === one[0].length);
    const guess = `A guess: it has ${names.bound(rows)} rows and ${names.bound(columns)} columns`;
    if (!isPlain) return [`${guess} in every input.`];
    return areSquare ? [`${guess}. The samples are square, so they cannot show that.`] : [];
  }

  function fieldsOf(line: Line, isTable: boolean): string[] {
    const scopes = readings.get(line)!;
    const own = cells.filter((cell) => line.fields.includes(cell.fields[0]));
    const areCorners = isTable && own.length === 2 && isRectangle(own, scopes);
    return line.fields.flatMap((field) => {
      const cell = own.find((cell) => cell.fields.includes(field));
      if (cell && areCorners) return [cornerOf(own, cell, cell.fields.indexOf(field))];
      if (cell) {
        const preferred = !isTable ? "start goal cell" : own.length > 1 ? "from to cell" : "cell";
        return field === cell.fields[0] ? [add(cell, preferred, cellOf(cell, scopes))] : [];
      }
      const words = scopes.map((scope) => scope.get(field));
      if (field.kind === "word") return [add(field, "word", wordOf(words))];
      const preferred = isTable ? "a b c d e f g h" : "K M P X Y Z A B";
      return [add(field, preferred, rangeOf(words))];
    });
  }

  function cellOf(cell: Cell, scopes: Scope[]): Value {
    const { grid, from, columnFirst } = cell;
    const name = names.of(grid, grid.kind === "board" ? "board" : "grid");
    const on = [...FLOORS].find((floor) =>
      scopes.every((scope) => symbolAt(cell, scope) === floor)
    );
    const order = columnFirst ? "a column and a row" : "a row and a column";
    const guess = `A guess: two numbers are ${order}, counted from ${from}`;
    const counting = { from: from === 0 && "0", order: columnFirst && "column row" };
    return {
      text: mapOf({ cell: name, on: on && quoted(on), ...counting }),
      above: [on ? `${guess}, on floor.` : `${guess}.`],
    };
  }

  /** Cells cannot be kept in order, so a rectangle is four integers. */
  function cornerOf([first]: Cell[], cell: Cell, at: number): string {
    const isRow = at === +cell.columnFirst;
    const side = names.bound(isRow ? cell.grid.rows : cell.grid.columns);
    const min = cell === first ? `${cell.from}` : names.of(first.fields[at], "");
    const max = cell.from ? side : `${side}-1`;
    const text = min === max ? min : `${min}..${max}`;
    const above = cell === first && at === 0
      ? ["A guess: the next four are a rectangle's top left and bottom right cells."]
      : [];
    return add(cell.fields[at], `${isRow ? "r" : "c"}${cell === first ? 1 : 2}`, { text, above });
  }

  const input = layout.flatMap((item) => inputOf(item, false));
  return {
    yaml: [...under("input: |", input), "", ...under("values:", values), ""].join("\n"),
    input: input.map((line) => line.split(" # ")[0]),
    hasGrid: boards.length > 0 || allItems(layout).some((item) => isGrid(item) && !isWord(item)),
  };
}
