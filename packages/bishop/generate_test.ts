import { assertPinned } from "../grid-core/testing.ts";
import { bishop } from "./problem.ts";

Deno.test("each full-size family has its pinned bytes, and the answers of the C++ baseline", () => {
  assertPinned(bishop, {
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
  });
});
