/**
 * What the tools share with the solvers: flags, streams, quoting, the strict reader, and the text
 * and SVG renderers. It may change in any release.
 * @module
 */
export * from "./command/arguments.ts";
export { textOptions } from "./command/show.ts";
export { denoStreams, writeAll } from "./command/streams.ts";
export { codePointIn, printable, quote, spell } from "./input/errors.ts";
export { isFence, isHeading } from "./input/headings.ts";
export { decode, preview, sourceOf } from "./input/scanner.ts";
export { StrictReader } from "./input/strict_reader.ts";
export { narrowed } from "./input/reader.ts";
export { type Extent, extentOf } from "./render/scene.ts";
export { drawCoordinates } from "./render/svg/board.ts";
export { drawAlone, type Drawing, Picture } from "./render/svg/document.ts";
export {
  CHEQUER,
  escape,
  GROUNDS,
  INKS,
  label,
  MUTED,
  PAPER,
  RULE,
  tag,
} from "./render/svg/markup.ts";
export { drawText } from "./render/text.ts";
