import { type Family, generalFamilies } from "../format/mod.ts";
import { type Context, noteShortfall } from "./context.ts";

/** A problem's families, by what they are used for. */
export interface Families {
  all: Family[];
  /** For the fixed cases that are small, and for those at full size. */
  small: Family[];
  fullSize: Family[];
  /** For the search's fresh cases. A favourite is listed several times. */
  searched: Family[];
  /** The longest side of the search's small cases. */
  smallSide: number;
  /** For the benchmark. */
  timed: Family[];
}

/** The families that were made for a problem, or else those that any format has. */
export function familiesOf(context: Context): Families {
  const { families: own, format } = context.problem;
  const all = own ?? generalFamilies(format, (shortfall) => noteShortfall(context, shortfall));
  const ofKinds = (...kinds: Family["kind"][]): Family[] =>
    all.filter(({ kind }) => kinds.includes(kind));
  const [usual, tricky] = [ofKinds("typical", "worst", "tricky"), ofKinds("tricky")];
  if (own) {
    return {
      all,
      // Its traps do this job.
      small: [],
      fullSize: ofKinds("typical", "worst", "tricky", "extreme"),
      searched: [...usual, ...tricky, ...tricky, ...tricky],
      smallSide: 20,
      timed: ofKinds("typical", "worst", "bulk"),
    };
  }
  return {
    all,
    small: tricky,
    fullSize: ofKinds("extreme"),
    searched: [...usual, ...usual.map(() => all[0])],
    // A stranger's reference may be a brute force, and most mistakes show on tiny boards.
    smallSide: 10,
    timed: ofKinds("extreme"),
  };
}
