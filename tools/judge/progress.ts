import type { Layout } from "@gridproof/grid-core/kit";
import { print, showProgress } from "../output.ts";
import type { Case } from "./cases.ts";

/** A live line on a terminal, and a plain line for each group of cases. */
export class Progress {
  readonly #printsGroups: boolean;
  #group = "";
  #passed = 0;

  constructor(printsGroups: boolean) {
    this.#printsGroups = printsGroups;
  }

  begin({ group, name }: Case): void {
    if (group !== this.#group) this.end();
    this.#group = group;
    showProgress(`${group}: ${this.#passed} passed, running ${name}`);
  }

  pass(): void {
    this.#passed++;
  }

  shrinking([{ rows }]: Layout[]): void {
    showProgress(`shrinking: ${rows.length} x ${rows[0].length}`);
  }

  end(): void {
    showProgress("");
    if (this.#printsGroups && this.#passed > 0) print(`${this.#group}: ${this.#passed} passed`);
    this.#passed = 0;
  }
}
