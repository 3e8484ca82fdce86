import type { Datum, Value } from "../format.ts";
import { cell } from "./cell.ts";
import { integer } from "./integer.ts";
import type { Kind } from "./kind.ts";
import { numbers } from "./numbers.ts";
import { symbols } from "./symbols.ts";

const KINDS: { [Type in Value as Type["kind"]]: Kind<Type, Datum> } = {
  integer,
  cell,
  symbols,
  numbers,
};

export function kindOf({ kind }: Value): Kind<Value, Datum> {
  return KINDS[kind];
}
