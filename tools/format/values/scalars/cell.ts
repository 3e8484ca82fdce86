import type { Cell } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import { isWithin, place, sameCell, symbolAt } from "@gridproof/grid-core/kit";
import { pairOf, symbolsOf } from "../../language/bound.ts";
import { type Bound, mentioned, sum } from "../../language/formula.ts";
import type { Interval } from "../../language/interval.ts";
import { innermostRepeat } from "../../language/lines.ts";
import { code, either } from "../../language/phrases.ts";
import { choiceOf, fieldsOf, type Item } from "../../language/yaml.ts";
import { claimCell, indexOf, type Surroundings } from "../../shapes/placers.ts";
import type { Size } from "../../shapes/shapes.ts";
import { Taken } from "../../shapes/taken.ts";
import { isRectangle, type Rectangle } from "../collections/rectangle.ts";
import { distinctScalar } from "../properties/distinct.ts";
import { allowedBy, faultBy } from "../property.ts";
import type { Scope } from "../scope.ts";
import type { Site } from "../site.ts";
import { type Value, valueAt } from "../value.ts";

/** A cell's key is its place in the order of the text. */
const ANY_INDEX: Interval = [0, Infinity];

/** Two numbers that name a cell of a grid. In an input it is always `[row, column]`, from 1. */
export function cell(item: Item, site: Site): Value<Cell> {
  const { name, position } = site;
  const keys = fieldsOf(item, ["cell", "on", "not", "from", "order", "distinct"]);
  const host = keys.cell!.text("a grid's name");
  const grid = site.lookUp(host, "a grid", isRectangle, true) as Rectangle;
  if (!grid.pave) keys.on?.fail("on needs a grid of symbols; those may be digits, and spaced");
  const on = keys.on && symbolsOf(keys.on);
  const from = keys.from ? +choiceOf(keys.from, ["0", "1"]) : 1;
  const order = keys.order && choiceOf(keys.order, ["row column", "column row"]);
  const isColumnFirst = order === "column row";
  // Earlier cells, and places as its own two numbers would be printed.
  const [not, notAt]: [string[], Bound[][]] = [[], []];
  for (const other of keys.not?.list() ?? []) {
    const text = other.text("an earlier cell's name, or a place such as 1 1,");
    if (/\s/.test(text)) notAt.push(pairOf(other, text).map((line) => site.bound(other, line)));
    else if (site.lookUp(text, "a cell", ({ kind }) => kind === "cell").host === host) {
      not.push(text);
    } else item.fail(`${text} is a cell of another grid`);
  }
  const properties = distinctScalar(keys, site, grid.area);
  const repeat = properties[0] && innermostRepeat(position);
  if (grid.position.within.includes(repeat!)) {
    item.fail(`each time of the repeat has a new ${host}, so its cell cannot be distinct`);
  }
  const { room, rivals } = grid.admit({ name, on, not, isDistinct: !!repeat }, item.fail);
  const wanted = sum(repeat?.count ?? 1, rivals + notAt.length);

  /** The grid's size if that is known by now, and a function for when the grid is there. */
  const surroundingsIn = (scope: Scope): [Size | undefined, () => Surroundings] => {
    const isSized = scope.holderOf(host) ||
      [grid.rows, grid.columns].flatMap(mentioned).every((side) => scope.holderOf(side));
    const size = isSized ? grid.sizeIn(scope) : undefined;
    const holders = not.map((other) => scope.holderOf(other)!);
    const places = notAt.map((printed): Surroundings["others"][number] => {
      const [first, second] = printed.map((line) => Number(scope.evaluate(line)) + 1 - from);
      return [undefined, isColumnFirst ? [second, first] : [first, second]];
    });
    return [size, () => ({
      name,
      grid: host,
      on,
      size: size ?? grid.sizeIn(scope),
      rows: grid.pave ? scope.holderOf(host)![host] as string[] : undefined,
      others: not.length === 0
        ? places
        : places.concat(not.map((other, at) => [other, holders[at][other] as Cell])),
    })];
  };

  const others = [...not, ...notAt.map((pair) => pair.join(" "))];
  return valueAt<Cell>(site, {
    kind: "cell",
    layout: "words",
    ...{ host, properties },
    dimensions: repeat ? [["cells", repeat.count]] : [],
    needs: [[wanted, room, Math.max(position.order, grid.position.order)]],
    bytes: (widthOf) => widthOf(grid.rows) + widthOf(grid.columns),

    read(reading) {
      const { reader, labels, iteration, loop } = reading;
      const label = labels.get(name) ?? name;
      const [knownSize, surroundings] = surroundingsIn(reading);
      const take = (axis: 0 | 1): number => {
        const most = (knownSize?.[axis] ?? Number.MAX_SAFE_INTEGER - 1) - 1 + from;
        return reader.integer(`${label}'s ${axis ? "column" : "row"}`, from, most) + 1 - from;
      };
      const first = take(isColumnFirst ? 1 : 0);
      const { line, column } = reader;
      const cell: Cell = isColumnFirst ? [take(0), first] : [first, take(1)];
      const fail = (expected: string, found: string): never => {
        reader.enter(...iteration);
        const where = place([cell[0] - 1 + from, cell[1] - 1 + from]);
        return reader.fail(`${label} ${expected}`, `${found} at ${where}`, line, column);
      };
      return () => {
        const { size, rows, others } = surroundings();
        if (!isWithin(size, cell)) fail(`within the ${size.join(" x ")} of ${host}`, "it");
        if (reading.options.ignoresPlaces) return cell;
        if (on && !on.includes(symbolAt(rows!, cell)!)) {
          const nameOf = (symbol: string): string => labels.get(symbol) ?? quote(symbol);
          fail(`on ${[...on].map(nameOf).join(" or ")}`, nameOf(symbolAt(rows!, cell)!));
        }
        const twin = others.find(([, other]) => sameCell(other, cell));
        if (twin?.[0]) fail(`and ${labels.get(twin[0]) ?? twin[0]} apart`, "both");
        if (twin) fail("anywhere else", "it");
        const expected = properties.length > 0 && faultBy(properties, indexOf(size, cell), loop);
        return expected ? fail(expected, "it again") : cell;
      };
    },

    write([row, column]) {
      const [down, across] = [row - 1 + from, column - 1 + from];
      return isColumnFirst ? `${across} ${down}` : `${down} ${across}`;
    },

    generate(generating) {
      const [{ style, loop }, [, surroundings]] = [generating, surroundingsIn(generating)];
      const { taken } = allowedBy(properties, ANY_INDEX, generating);
      const batch = taken && { taken, count: loop!.count };
      const how = generating.pickerOf(name) ?? style.specials;
      return () => {
        const where = surroundings();
        if (where.size.includes(0)) generating.impossible(`${host} has no cell`);
        return grid.placers.get(generating)!.place(where, how, batch);
      };
    },

    refit(old, refitting) {
      const [, surroundings] = surroundingsIn(refitting);
      const { taken = new Taken() } = allowedBy(properties, ANY_INDEX, refitting);
      return () => {
        const where = surroundings();
        const { size, rows } = where;
        if (size.includes(0)) refitting.impossible("a cell has no grid");
        const [row, column] = refitting.resizing.movedCell(old, refitting.oldSizeOf(host), size);
        const cell = claimCell(where, [Math.min(row, size[0]), Math.min(column, size[1])], taken);
        if (on) grid.pave!(rows!, cell, on, refitting);
        return cell;
      };
    },

    weight: 2,
    vary([row, column], random) {
      const reach = random.pick([1, 1, 5]);
      const nudged = (line: number): number => Math.max(1, line + random.between(-reach, reach));
      return [nudged(row), nudged(column)];
    },
    specials: (cell) => [{ cell, to: (moved) => moved }],
    mirrored: ([row, column], isAcross, width) =>
      isAcross ? [row, width + 1 - column] : [column, row],

    clauses: [
      `a ${isColumnFirst ? "column and a row" : "row and a column"} of ${code(host)}, ` +
      `counted from ${from} at the top left`,
      ...on ? [`it holds ${either(on)}`] : [],
      ...others.length > 0 ? [`it differs from ${others.map(code).join(" and ")}`] : [],
    ],
    python: { code: PYTHON, data: { host, on, not, notAt, from, isColumnFirst } },
  });
}

const PYTHON = `
def read_cell(name, value):
    printed = to_numbers(take(2, name))
    need(all(printed != list(map(work, place)) for place in value["notAt"]), name + " anywhere else")
    cell = tuple(number + 1 - value["from"] for number in printed)
    row, column = cell = cell[::-1] if value["isColumnFirst"] else cell
    need(all(known[other] != cell for other in value["not"]), name + " apart from the other cells")

    def check(grid):
        need(1 <= row <= grid.height and 1 <= column <= grid.width, name + " within its grid")
        need("on" not in value or grid.rows[row - 1][column - 1] in value["on"], name + " on its own symbols")

    when_known(value["host"], check)
    return cell
`;
