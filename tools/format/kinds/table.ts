import type { Datum, Value } from "../format.ts";
import { board } from "./board.ts";
import { cell } from "./cell.ts";
import { integer } from "./integer.ts";
import type { Kind } from "./kind.ts";
import { literal } from "./literal.ts";
import { numbers } from "./numbers.ts";
import { symbols } from "./symbols.ts";
import { word } from "./word.ts";

const KINDS: { [Type in Value as Type["kind"]]: Kind<Type, Datum> } = {
  integer,
  word,
  literal,
  cell,
  symbols,
  numbers,
  board,
};

export function kindOf({ kind }: Value): Kind<Value, Datum> {
  return KINDS[kind];
}
