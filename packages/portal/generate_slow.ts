import { assertPinned } from "../grid-core/testing.ts";
import { STATEMENT_SIZE } from "./limits.ts";
import { portal } from "./problem.ts";

Deno.test("each full-size family has its pinned bytes, and the answers of the C++ baseline", () => {
  assertPinned(portal, STATEMENT_SIZE, {
    open: ["9fa4f6565f8b", "-1 -1 -1 -1 -1 -1 -1 -1 -1 -1"],
    mixed: ["4be2de16872b", "46 42 36 44 34 36 42 44 48 44"],
    walls: ["82b17280fc23", "116 148 122 128 136 124 136 130 132 140"],
    void: ["c27f8d1e3706", "86 86 86 86 84 86 84 86 84 80"],
    checkers: ["4a6923381e4b", "998 998 998 998 998 998 998 998 998 998"],
    maze: ["96e1f84d2c2c", "0 0 0 0 0 0 0 0 0 0"],
    hops: ["8029abbd2905", "82668 82668 82668 82668 82668 82668 82668 82668 82668 82668"],
    sealed: ["5a98f9de5508", "-1 -1 -1 -1 -1 -1 -1 -1 -1 -1"],
    islands: ["799f1d14bc17", "14 170 128 138 60 100 134 122 10 116"],
    stops: ["e12d28fd44b2", "78 188 194"],
    many: ["08085508b554", "c3710e70d42e"],
    "shots": ["942a6534273d", "2 2 2 2 2 2 2 2"],
    "floods": ["00cf8a8919a5", "2 2 0 0 2 2 4 4 82668 82668"],
  });
});
