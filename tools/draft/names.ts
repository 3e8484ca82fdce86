/** The names that a statement would give to the parts of a layout. */
import { allItems, type Field, type Grid, is2D, isGrid, type Item, type Size } from "./layout.ts";
import type { Variable } from "./statement/variables.ts";

export class Names {
  readonly #given = new Map<object, string>();
  /** For each integer that sets a size, the names that suit its first use. */
  readonly #roles = new Map<Field | undefined, string>();

  /** `stated` has the names that a statement does give. */
  constructor(items: Item[], boards: Grid[], vertices?: Field, stated?: Map<object, Variable>) {
    for (const [part, { name }] of stated ?? []) this.of(part, name);
    const all = allItems(items);
    const assign = ({ x }: Size, names: string): unknown => this.#roles.getOrInsert(x, names);
    for (const { rows, columns } of [...all.filter(is2D), ...boards]) {
      assign(rows, rows.x === columns.x ? "N M" : "H R");
      assign(columns, "W C");
    }
    const counts = this.#roles.size > 0 ? "Q K M" : "N M Q";
    if (vertices) this.#roles.set(vertices, "N");
    for (const item of all) {
      if (isGrid(item)) assign(item.columns, item.kind === "numbers" ? "N M K" : "L");
      if (item.kind !== "repeat" || typeof item.ending === "string") continue;
      const areTests = item === items[1] && (item.items.length > 1 || isGrid(item.items[0]));
      assign(item.ending, areTests ? "T" : counts);
    }
  }

  /** The name of a part. A new one gets the first of `preferred` that is free, or else a number. */
  of(part: object, preferred: string): string {
    return this.#given.getOrInsertComputed(part, () => {
      const taken = new Set(this.#given.values());
      const names = (this.#roles.get(part as Field) ?? preferred).split(" ");
      for (let number = 2; names.every((name) => taken.has(name)); number++) {
        names.push(`${names[0]}${/\d$/.test(names[0]) ? "_" : ""}${number}`);
      }
      return names.find((name) => !taken.has(name))!;
    });
  }

  /** A size as a problem file writes it. Its integer has been named. */
  bound({ formula, x }: Size): string {
    return formula.replaceAll("x", () => this.#given.get(x!)!);
  }
}
