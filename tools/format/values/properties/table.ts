/** The table of properties. */
import type { Formula } from "../../language/formula.ts";
import { fieldsOf, type Item } from "../../language/yaml.ts";
import type { PropertyKind, ScalarProperty } from "../property.ts";
import type { Keys, Site } from "../site.ts";
import { connected } from "./connected.ts";
import { count } from "./count.ts";
import { distinct } from "./distinct.ts";
import { fixed } from "./fixed.ts";
import { once } from "./once.ts";
import { pieces } from "./pieces.ts";
import { sorted } from "./sorted.ts";
import { total } from "./sum.ts";
import { symmetric } from "./symmetric.ts";
import { where } from "./where.ts";

/** Properties interact, so they are read, checked and repaired in this order. */
const PROPERTIES: PropertyKind[] = [
  fixed,
  symmetric,
  once,
  count,
  where,
  connected,
  pieces,
  distinct,
  total,
  sorted,
];

type HostKind = Exclude<keyof PropertyKind, "keys">;

/** A value's keys. It refuses any but its `own` ones and those of the properties that it may have. */
export function keysOf(item: Item, kind: HostKind, own: string[]): Keys {
  return fieldsOf(item, [...own, ...PROPERTIES.flatMap((one) => one[kind] ? one.keys : [])]);
}

/** `room` is how many different keys the scalar has, if it is no integer. */
export function scalarProperties(
  kind: "integer" | "cell" | "word",
  keys: Keys,
  site: Site,
  room?: Formula,
): ScalarProperty[] {
  return PROPERTIES.flatMap((one) => one[kind]?.(keys, site, room) ?? []);
}

/** Fills in the `properties` of a grid, each in sight of the earlier ones. */
export function addProperties<Kind extends "symbols" | "numbers">(
  kind: Kind,
  ...[keys, site, grid]: Parameters<Required<PropertyKind>[Kind]>
): void {
  for (const one of PROPERTIES) {
    const property = one[kind]?.(keys, site, grid as never);
    if (property) grid.properties.push(property as never);
  }
}
