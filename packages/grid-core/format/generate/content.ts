/** The families that suit what a format's grids hold: further symbols, plain boards, and numbers. */
import type { Format } from "../format.ts";
import { perFormat } from "../lines.ts";
import type { Row } from "./catalogue.ts";
import { corridor, open, spiral } from "./shapes.ts";

const FAR = "a corridor, with each further symbol once and far away";
const PRIZE = "a winding way of large numbers, with the largest at its end";
const VALLEY = "a winding way of the least number, between walls of the greatest";
/** By a symbol's place among the `cells`. */
const PLAIN = ["floor", "wall", "third"];
const PLAIN_SIDES = [["", "largest"], ["-row", "row"], ["-column", "column"]] as const;

export const contentRowsOf: (format: Format) => [anySize: Row[], fullSize: Row[]] = perFormat(
  (format) => {
    const values = Object.values(format.values);
    const boards = values.filter((value) => value.kind === "symbols");
    const symbols = Math.max(0, ...boards.map(({ cells }) => cells.length));
    const [anySize, fullSize]: Row[][] = [[], []];
    if (symbols > 2 || boards.some(({ count = {} }) => Object.keys(count).length > 0)) {
      const far = { shape: corridor({ width: 1 }), extras: "far" } as const;
      anySize.push(["far", FAR, far]);
      fullSize.push(
        ["big-far", `${FAR} from ends that lie together`, { ...far, specials: "beside" }, {
          parts: "all large",
        }],
        ["big-far-apart", FAR, { ...far, specials: "corners" }, { parts: "all large" }],
      );
    }
    const hasNumbers = values.some(({ kind }) => kind === "numbers");
    if (hasNumbers) {
      const prize = { shape: spiral, numbers: "prize" } as const;
      anySize.push(["prize", PRIZE, prize]);
      fullSize.push(["big-prize", PRIZE, prize, { parts: "all large" }]);
    }
    for (const [plain, name] of PLAIN.slice(0, symbols).entries()) {
      const about = `nothing but ${name === "third" ? "the third symbol" : name}`;
      const style = { shape: open, extras: "none", plain } as const;
      anySize.push([`all-${name}`, about, style]);
      // With no further symbols, the open families are all floor.
      for (const [suffix, sides] of plain > 0 || symbols > 2 ? PLAIN_SIDES : []) {
        fullSize.push([`big-${name}${suffix}`, about, { ...style, sides }, { parts: "all large" }]);
      }
    }
    if (hasNumbers) {
      anySize.push(["valley", VALLEY, { shape: corridor({ width: 1 }), numbers: "valley" }]);
      for (
        const [name, isUpright] of [["big-valley", false], ["big-valley-upright", true]] as const
      ) {
        const valley = { shape: corridor({ width: 1, isUpright }), numbers: "valley" } as const;
        fullSize.push([name, VALLEY, valley, { parts: "all large" }]);
      }
    }
    return [anySize, fullSize];
  },
);
