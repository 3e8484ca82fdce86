/** Turns a layout into `input` and `values`: it names each part, and says what that may hold. */
import { UNKNOWN } from "../problem/file/unfinished.ts";
import { type Cell, cellsIn, isRectangle, symbolAt } from "./cells.ts";
import { extremesOf, FLOORS, numbersOf, symbolsOf, wordOf } from "./contents.ts";
import type { Readings, Scope } from "./cursor.ts";
import { type Edge, edgeIn } from "./edges.ts";
import { guessNumbers, guessOrder, guessSymbols, guessWord, pointOut } from "./guesses.ts";
import type { Field, Grid, Item, Line, Repeat } from "./layout.ts";
import { isOneRow, isWord } from "./layout.ts";
import { Names } from "./names.ts";
import { isNumber } from "./samples.ts";
import { type Keys, quoted, type Sheet, spanOf, under, type Value, valueOf } from "./sheet.ts";
import type { Variable } from "./statement/variables.ts";

/** `stated` has a statement's variables for the parts. With a statement, nothing is guessed. */
export function describe(
  layout: Item[],
  readings: Readings,
  stated?: Map<object, Variable>,
): Sheet {
  const values: Value[] = [];
  const edge = stated ? undefined : edgeIn(layout, readings);
  const cells = stated || edge ? [] : cellsIn(layout, readings);
  const boards = cells.map(({ grid }) => grid).filter(({ kind }) => kind === "board");
  const names = new Names(layout, boards, edge?.vertices, stated);

  function add(part: object, preferred: string, value: Value): string {
    values.push(value);
    value.variable = stated?.get(part);
    return value.name = names.of(part, preferred);
  }

  function sidesOf({ rows, columns }: Grid): Keys {
    return { rows: names.bound(rows), columns: names.bound(columns) };
  }

  /** A table is a repeat of one line, such as a query. */
  function inputOf(item: Item, isTable: boolean): string[] {
    if (item.kind === "repeat") return repeatOf(item);
    if (item.kind === "choice") {
      return under("one of", item.items.flatMap((line) => inputOf(line, true)));
    }
    if (item.kind !== "line") return [gridOf(item)];
    const words = [
      ...item.keyword ? [`"${item.keyword}"`] : [],
      ...fieldsOf(item, isTable),
      ...item.list ? [gridOf(item.list)] : [],
    ];
    const board = boards.find(({ rows }) => item.fields.includes(rows.x!));
    const guess = "A guess: there is a board of this size, which is not printed.";
    if (board) add(board, "board", valueOf("place", sidesOf(board), [guess]));
    return [words.join(" ") || '""'];
  }

  function repeatOf(repeat: Repeat): string[] {
    const { ending, items } = repeat;
    const lines = items.flatMap((item) => inputOf(item, items.length === 1));
    if (typeof ending !== "string") return under(`repeat ${names.bound(ending)}`, lines);
    const seen = spanOf(extremesOf(readings.get(repeat)!.map((scope) => `${scope.get(repeat)}`)));
    const last = !ending ? "end" : /^[-\d]/.test(ending) ? ending : `"${ending}"`;
    return under(`repeat ${UNKNOWN}..${UNKNOWN} until ${last} # in the samples: ${seen}`, lines);
  }

  function gridOf(grid: Grid): string {
    const all = readings.get(grid)!.map((scope) => scope.get(grid).map((row) => Array.from(row)));
    // Samples often share a grid, which is then no more evidence for a rule.
    const seen = [...new Map(all.map((rows) => [rows.join("\n"), rows])).values()];
    const [sides, contents] = [sidesOf(grid), seen.flat(2)];
    if (isWord(grid)) {
      const length = names.bound(grid.columns);
      return addWord(grid, contents, { low: [length], high: [length] });
    }
    let value = grid.kind === "numbers"
      ? numbersOf(contents, sides)
      : symbolsOf(contents, sides, grid.kind === "spaced");
    if (!stated) {
      value = (grid.kind === "numbers" ? guessNumbers : guessSymbols)(value, seen);
      const { rows, columns } = grid;
      const isPlain = columns.formula === "x" && (rows.formula === "x" || isOneRow(grid));
      const areSquare = rows.x !== columns.x && seen.every((one) => one.length === one[0].length);
      const why = !isPlain
        ? " in every input"
        : ". The samples are square, so they cannot show that";
      const guess = `A guess: it has ${sides.rows} rows and ${sides.columns} columns${why}.`;
      if (!isPlain || areSquare) value.remarks.unshift(guess);
    } else if (grid.kind === "symbols" && stated.get(grid)?.subscripts.length === 1) {
      // Where the input section names only a grid's rows, a constraint must give their length.
      [value.seen.columns, value.keys.columns] = [sides.columns, UNKNOWN];
    }
    return add(grid, isOneRow(grid) ? "list" : "grid", value);
  }

  function addWord(part: object, words: string[], limits?: Partial<Value>): string {
    const value = { ...wordOf(words), ...limits };
    if (!stated) guessWord(value, words);
    return add(part, "word", value);
  }

  function fieldsOf(line: Line, isTable: boolean): string[] {
    const scopes = readings.get(line)!;
    const own = cells.filter((cell) => line.fields.includes(cell.fields[0]));
    const areCorners = isTable && own.length === 2 && isRectangle(own, scopes);
    let lastNumber: Field | undefined;
    return line.fields.flatMap((field, at) => {
      if (line === edge?.line && at < 2) return at === 0 ? [edgeOf(edge)] : [];
      const cell = own.find((cell) => cell.fields.includes(field));
      if (cell && areCorners) return [cornerOf(own, cell, cell.fields.indexOf(field))];
      if (cell) {
        const preferred = !isTable ? "start goal cell" : own.length > 1 ? "from to cell" : "cell";
        return field === cell.fields[0] ? [add(cell, preferred, cellOf(cell, scopes))] : [];
      }
      const words = scopes.map((scope) => scope.get(field));
      if (field.kind === "word" || !words.every(isNumber)) return [addWord(field, words)];
      const name = add(field, isTable ? "a b c d e f g h" : "K M P X Y Z A B", numbersOf(words));
      if (!stated && at > 0 && lastNumber === line.fields[at - 1]) {
        const pairs = scopes.map((scope) => [+scope.get(lastNumber!), +scope.get(field)]);
        guessOrder(values.at(-2)!, values.at(-1)!, pairs);
      }
      lastNumber = field;
      return [name];
    });
  }

  function edgeOf(edge: Edge): string {
    const guess = "A guess: two numbers are an edge of this graph, which is not printed.";
    const graph = valueOf("place", { vertices: names.of(edge.vertices, ""), ...edge.keys }, [
      guess,
    ]);
    if (edge.isConnected && !edge.keys.tree) {
      pointOut(graph, "it is connected", "add connected: true");
    }
    return add(edge.line, "edge", valueOf("place", { edge: add(edge, "graph", graph) }));
  }

  function cellOf(cell: Cell, scopes: Scope[]): Value {
    const { grid, from, columnFirst } = cell;
    const name = names.of(grid, grid.kind === "board" ? "board" : "grid");
    const on = [...FLOORS].find((floor) =>
      scopes.every((scope) => symbolAt(cell, scope) === floor)
    );
    const order = columnFirst ? "a column and a row" : "a row and a column";
    const guess = `A guess: two numbers are ${order}, counted from ${from}${
      on ? ", on floor" : ""
    }.`;
    const counting = { from: from === 0 && "0", order: columnFirst && "column row" };
    return valueOf("place", { cell: name, on: on && quoted(on), ...counting }, [guess]);
  }

  /** Cells cannot be kept in order, so a rectangle is four integers. */
  function cornerOf([first]: Cell[], cell: Cell, at: number): string {
    const isRow = at === +cell.columnFirst;
    const side = names.bound(isRow ? cell.grid.rows : cell.grid.columns);
    const low = [cell === first ? `${cell.from}` : names.of(first.fields[at], "")];
    const guess = "A guess: the next four are a rectangle's top left and bottom right cells.";
    const value = valueOf("number", {}, cell === first && at === 0 ? [guess] : []);
    const name = `${isRow ? "r" : "c"}${cell === first ? 1 : 2}`;
    return add(cell.fields[at], name, { ...value, low, high: [cell.from ? side : `${side}-1`] });
  }

  return { input: layout.flatMap((item) => inputOf(item, false)), values, rules: [] };
}
