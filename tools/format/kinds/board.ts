import type { BoardValue } from "../format.ts";
import { BareBoard } from "../generate/bare_board.ts";
import type { Size } from "../walk.ts";
import type { Kind } from "./kind.ts";
import { code } from "./phrases.ts";

export const board: Kind<BoardValue, Size> = {
  bounds: ({ rows, columns }) => [rows, columns],
  needs: ({ rows, columns }) => [[0, rows], [0, columns]],
  bytes: () => 0,
  read: (value, _, reading) => reading.sizeOf(value),
  write: () => "",
  make(value, name, making) {
    making.boards.set(name, new BareBoard(making.style, making.random));
    return making.sizeOf(value);
  },
  refit(value, name, old, refitting) {
    const size = refitting.sizeOf(value);
    refitting.resize(name, old, size);
    return size;
  },
  weight: 0,
  vary: (_, size) => size,
  simpler: () => [],
  specials: () => [],
  turn: (_, name, size, turn) => turn.size(name, size),
  describe: ({ rows, columns }) => [
    `a board of ${code(rows)} rows and ${code(columns)} columns, which is not printed`,
  ],
};
