import type { LiteralValue } from "../format.ts";
import type { Kind } from "./kind.ts";

export const literal: Kind<LiteralValue, string> = {
  bounds: () => [],
  needs: () => [],
  bytes: ({ text }) => text.length + 1,
  read({ text }, _, { reader }) {
    if (text) reader.literal(text);
    return text;
  },
  write: ({ text }) => text,
  make: ({ text }) => text,
  refit: ({ text }) => text,
  weight: 0,
  vary: ({ text }) => text,
  simpler: () => [],
  specials: () => [],
  turn: ({ text }) => text,
  // It speaks for itself in the lines.
  describe: () => [],
};
