import { assertPinned } from "../grid-core/testing.ts";
import { STATEMENT_SIZE } from "./limits.ts";
import { bishop } from "./problem.ts";

Deno.test("each full-size family has its pinned bytes, and the answers of the C++ baseline", () => {
  assertPinned(bishop, STATEMENT_SIZE, {
    open: ["42ba668ed610", "-1"],
    sparse: ["5c0126d56669", "9"],
    medium: ["056f980ca930", "71"],
    dense: ["c81f2ca55c91", "335"],
    snake: ["d80176c4cd19", "278137"],
    zigzag: ["0049a50e6b79", "746009"],
    maze: ["b1e3dd8c3c39", "20048"],
    rings: ["43c989231bf1", "1497"],
    far: ["812893eec8cc", "49"],
    winding: ["504b83eee767", "184"],
    anywhere: ["854453f65c55", "31"],
    "slide-down-right": ["4a566ca9eccb", "1"],
    "slide-down-left": ["2065735661ad", "1"],
    "slide-up-right": ["cb9d7947e2f7", "1"],
    "slide-up-left": ["ca6b53c346da", "1"],
    "turn-down-right": ["60211c632d46", "3"],
    "turn-down-left": ["3644653dca6c", "3"],
    "turn-up-right": ["1b1e9a059b5b", "3"],
    "turn-up-left": ["99376c099bdd", "3"],
    "flood-down-right": ["93b1d8999eb5", "6"],
    "flood-up-left": ["dd2bd5d5a5ec", "6"],
    "specks": ["63e3326f747c", "750"],
    "zigzag-upright": ["d671c8739710", "746009"],
  });
});
