/**
 * What this workspace's own tools need beyond the kit. It may change in any release.
 * @module
 */
export * from "./command/arguments.ts";
export { textOptions } from "./command/show.ts";
export { denoStreams, writeAll } from "./command/streams.ts";
export { evaluate, extremes } from "./format/bounds.ts";
export { countedBy, mentioned, type Term, termOf } from "./format/terms.ts";
export { largestSide, sideRange } from "./format/sizes.ts";
export { ruleOf, rulesOf, totalsOf } from "./format/rules.ts";
export { keepAll, type Keeper, keepFirst } from "./format/keep.ts";
export { type Fields, isGrid, isList } from "./format/format.ts";
export { code } from "./format/kinds/phrases.ts";
export { kindOf } from "./format/kinds/table.ts";
export {
  allNamesIn,
  type Block,
  countOf,
  innermostRepeat,
  isChoice,
  isRepeat,
  isSeenFrom,
  namesIn,
  partsOf,
  repeatsIn,
  type Spot,
  spotsOf,
} from "./format/lines.ts";
export { generalFamilies, type GeneralFamily, smallestOf } from "./format/generate/families.ts";
export { isCapped } from "./format/generate/plan.ts";
export { MAX_INPUT_BYTES } from "./format/generate/making.ts";
export { vary } from "./format/generate/vary.ts";
export { anyGrowth, grow, type Growth } from "./format/generate/grow.ts";
export { limitsOfReach, type Reach, reachOf } from "./format/reach.ts";
export { refit } from "./format/refit.ts";
export { find, nearest, put } from "./format/settle/symbols.ts";
export { EDITS } from "./format/shrink.ts";
export { symmetries, turned, type TurnName, TURNS } from "./format/turn.ts";
export { fits, readInput, validate } from "./format/validate.ts";
export { keepText, write } from "./format/write.ts";
export { codePointIn, printable, quote, spell } from "./input/errors.ts";
export { isFence, isHeading } from "./input/headings.ts";
export { decode, sourceOf } from "./input/scanner.ts";
export { StrictReader } from "./input/strict_reader.ts";
export { preview } from "./problem/reading.ts";
export { MAX_DRAWN_TIMES, scenesOf } from "./render/input.ts";
export { type Extent, extentOf } from "./render/scene.ts";
export { drawCoordinates } from "./render/svg/board.ts";
export { drawAlone, Picture } from "./render/svg/document.ts";
export { CHEQUER, escape, GROUNDS, INKS, MUTED, PAPER, RULE } from "./render/svg/markup.ts";
export { drawText } from "./render/text.ts";
