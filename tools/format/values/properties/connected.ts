/** `connected`: all cells that are not wall, or those with some symbols, are joined by steps to a side. */
import { Grid } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import { place } from "@gridproof/grid-core/kit";
import { symbolsOf } from "../../language/bound.ts";
import { code, either } from "../../language/phrases.ts";
import type { Item } from "../../language/yaml.ts";
import { codesOf, gridOf } from "../../shapes/rows.ts";
import type { GridProperty, Pins, SymbolsHost } from "../property.ts";
import { type Count, Counts } from "./count.ts";

/** By the code of a symbol, whether steps go over it, and whether its cells must be joined. */
interface Connection {
  isOpen: boolean[];
  isTarget: boolean[];
}

interface Flood {
  /** The indices of the cells that were reached, each after its parent. */
  order: Int32Array;
  /** 0 where a cell was not reached. */
  parents: Int32Array;
}

export interface Connected extends GridProperty<string> {
  /** Whether steps avoid the wall. If that is itself to be joined, they stay on the named symbols. */
  avoidsWall: boolean;
}

/** `symbols` are all that may stand on the grid. */
export function connectedOf(
  item: Item,
  { name, cells }: SymbolsHost,
  symbols: string,
  { allowed, changed }: Count,
): Connected | undefined {
  const text = item.text("true, or some symbols,");
  if (/^false$/i.test(text)) return undefined;
  const wall = cells[1] ??
    item.fail("connected needs a wall, which is the second of the cells");
  if (cells.startsWith("#.")) {
    item.warn('the wall is the second of the cells, here "."; for "#", write cells: ".#"');
  }
  const targets = /^true$/i.test(text) ? "" : symbolsOf(item);
  const stray = [...targets].find((symbol) => !symbols.includes(symbol));
  const hint = "connected is true, or some of its symbols";
  if (stray) item.fail(`${quote(stray)} is not a symbol of this grid; ${hint}`);
  const avoidsWall = !targets.includes(wall);
  const isFloor = tableOf((symbol) => symbol !== wall);
  const isTarget = targets ? tableOf((symbol) => targets.includes(symbol)) : isFloor;
  const connection = { isOpen: avoidsWall ? isFloor : isTarget, isTarget };
  const filler = codesOf(allowed).find((code) => connection.isOpen[code])!;
  const joined = "are joined by steps up, down, left and right";
  const way = avoidsWall ? `which avoid ${code(wall)}` : "over such cells alone";
  return {
    kind: "connected",
    avoidsWall,

    check(rows, { size }) {
      const grid = gridOf(rows, size);
      const { order, parents } = flood(grid, connection);
      const lost = firstLost(grid, connection, parents);
      if (lost < 0) return undefined;
      const cell = grid.cell(lost);
      const found = `no way from ${place(grid.cell(order[0]))} to ${place(cell)}`;
      return { expected: `${name} to be connected`, found, cell };
    },

    repair: (rows, sized, hints) =>
      changed(rows, sized, hints, (counts) => {
        if (connect(counts, connection, filler, sized.pins)) return;
        sized.scope.impossible(`${name} cannot be connected`);
      }),

    clauses: [
      targets
        ? `all cells with ${either(targets)} ${joined}, ${way}`
        : `all cells that are not ${code(wall)} ${joined}`,
    ],
    python: { code: PYTHON, data: { wall, targets } },
  };
}

/** Code 0 is the frame. */
function tableOf(holds: (symbol: string) => boolean): boolean[] {
  return Array.from({ length: 128 }, (_, code) => code > 0 && holds(String.fromCharCode(code)));
}

/**
 * Joins the targets by turning few blocking cells into `filler`. If that breaks a quota, what was
 * dug out is put back where it cuts nothing off. Says whether all targets could be reached. O(cells).
 */
function connect(
  counts: Counts,
  connection: Connection,
  filler: number,
  pins: Pins<string>,
): boolean {
  const { grid, grid: { cells }, free } = counts;
  const isFree = new Uint8Array(cells.length);
  for (const index of free) isFree[index] = 1;
  const { order, parents } = flood(grid, connection, isFree);
  if (firstLost(grid, connection, parents) >= 0) return false;
  const isNeeded = new Uint8Array(cells.length);
  const dug: number[] = [];
  for (const index of order.toReversed()) {
    if (!isNeeded[index] && !connection.isTarget[cells[index]]) continue;
    isNeeded[parents[index]] = 1;
    if (connection.isOpen[cells[index]]) continue;
    dug.push(cells[index]);
    counts.set(index, filler);
  }
  const isPinned = (index: number): boolean => !!pins.at(...grid.cell(index));
  if (counts.unmet) refill(counts, flood(grid, connection), dug, filler, isFree, isPinned);
  return true;
}

function firstLost({ cells }: Grid, { isTarget }: Connection, parents: Int32Array): number {
  for (let index = 0; index < cells.length; index++) {
    if (isTarget[cells[index]] && !parents[index]) return index;
  }
  return -1;
}

/** Puts the `dug` symbols on filler that leads to nothing. If that is too little, other symbols move closer. */
function refill(
  counts: Counts,
  { order, parents }: Flood,
  dug: number[],
  filler: number,
  isFree: Uint8Array,
  isPinned: (index: number) => boolean,
): void {
  const { cells } = counts.grid;
  const isFiller = (index: number): boolean => cells[index] === filler && isFree[index] === 1;
  const isDone = (): boolean => dug.length === 0 || !counts.unmet;
  for (const index of counts.free) {
    if (!parents[index] && isFiller(index) && !isDone()) counts.set(index, dug.pop()!);
  }
  const children = new Uint8Array(cells.length);
  for (const index of order.subarray(1)) children[parents[index]]++;
  const GONE = 255;
  for (const mayMove of [false, true]) {
    for (let at = order.length - 1, spare = at; at > 0 && !isDone(); at--) {
      const index = order[at];
      if (children[index] > 0 || !isFiller(index) && (!mayMove || isPinned(index))) continue;
      if (!isFiller(index)) {
        while (spare >= at || spare >= 0 && !isFiller(order[spare])) spare--;
        if (spare < 0) return;
        counts.set(order[spare], cells[index]);
      }
      counts.set(index, dug.pop()!);
      children[index] = GONE;
      children[parents[index]]--;
    }
  }
}

/** Searches from the first target, and through as few of the blocking cells that it `mayDig` as it can. */
function flood(grid: Grid, connection: Connection, mayDig?: Uint8Array): Flood {
  const [{ cells, stride }, { isOpen }] = [grid, connection];
  const [order, parents] = [new Int32Array(cells.length), new Int32Array(cells.length)];
  const root = firstLost(grid, connection, parents);
  const sides = [-stride, -1, 1, stride];
  let [head, tail, blocking] = [0, 0, root < 0 ? [] : [parents[root] = root]];
  while (blocking.length > 0) {
    for (const index of blocking) order[tail++] = index;
    for (blocking = []; head < tail; head++) {
      for (let side = 0; side < 4; side++) {
        const next = order[head] + sides[side];
        if (parents[next] || !isOpen[cells[next]] && !mayDig?.[next]) continue;
        parents[next] = order[head];
        if (isOpen[cells[next]]) order[tail++] = next;
        else blocking.push(next);
      }
    }
  }
  return { order: order.subarray(0, tail), parents };
}

const PYTHON = `
def check_connected(name, connected, grid):
    cells, stride = "".join(row + " " for row in grid.rows), grid.width + 1
    floor = set(cells) - {connected["wall"], " "}
    targets = set(connected["targets"]) or floor
    passable = targets if connected["wall"] in targets else floor
    unseen = [cell in passable for cell in cells] + [False] * stride
    ends = [at for at, cell in enumerate(cells) if cell in targets]
    reached = ends[:1]
    for at in reached:
        for other in (at, at - 1, at + 1, at - stride, at + stride):
            if unseen[other]:
                unseen[other] = False
                reached.append(other)
    need(not any(unseen[at] for at in ends), name + " to be connected")
`;
