/** Finds the cells of a grid that are cut off from the others, and digs ways to them. */
import type { Cell, Grid } from "@gridproof/grid-core";
import type { SymbolsValue } from "../format.ts";
import type { Counts } from "./counts.ts";

/** By the code of a symbol, whether steps go over it, and whether its cells must be joined. */
export interface Connection {
  isOpen: boolean[];
  isTarget: boolean[];
}

interface Flood {
  /** The indices of the cells that were reached, each after its parent. */
  order: Int32Array;
  /** 0 where a cell was not reached. */
  parents: Int32Array;
}

const connections = new Map<string, Connection>();

export function connectionOf(
  { cells: [, wall], connected }: Pick<SymbolsValue, "cells" | "connected">,
): Connection {
  const key = `${wall} ${connected === true ? "" : connected}`;
  if (!connections.has(key)) connections.set(key, tablesOf(wall, connected));
  return connections.get(key)!;
}

/** Steps avoid the wall. If the wall itself is to be joined, they stay on the named symbols. */
function tablesOf(wall: string, connected: SymbolsValue["connected"]): Connection {
  const table = (holds: (symbol: string) => boolean): boolean[] =>
    // Code 0 is the frame.
    Array.from({ length: 128 }, (_, code) => code > 0 && holds(String.fromCharCode(code)));
  const isFloor = table((symbol) => symbol !== wall);
  if (typeof connected !== "string") return { isOpen: isFloor, isTarget: isFloor };
  const isTarget = table((symbol) => connected.includes(symbol));
  return { isOpen: connected.includes(wall) ? isTarget : isFloor, isTarget };
}

/** Two cells that should be joined and are not. The grid's frame must be 0. */
export function cutOff(grid: Grid, connection: Connection): [Cell, Cell] | undefined {
  const { order, parents } = flood(grid, connection);
  const lost = firstLost(grid, connection, parents);
  return lost < 0 ? undefined : [grid.cell(order[0]), grid.cell(lost)];
}

/**
 * Joins the targets by turning few blocking cells into `filler`. If that breaks a quota, what was
 * dug out is put back where it cuts nothing off. `isPinned` cells are never changed. Says whether
 * all targets could be reached. O(cells).
 */
export function connect(
  counts: Counts,
  connection: Connection,
  filler: number,
  isPinned: (index: number) => boolean,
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
