/** Drafts a problem file's `input`, `values` and `rules` from samples, and from a statement if there is one. */
import { InputError } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import { Cursor, type Readings } from "./cursor.ts";
import { describe } from "./describe.ts";
import type { Item } from "./layout.ts";
import type { Row, Sample } from "./samples.ts";
import { search } from "./search.ts";
import type { Sheet } from "./sheet.ts";
import { constrained, type Unread } from "./statement/constraints.ts";
import { flatLineIn, passagesOf } from "./statement/passages.ts";
import type { Statement } from "./statement/sections.ts";
import { hasTests, matched, variablesIn } from "./statement/variables.ts";

export interface Draft {
  sheet: Sheet;
  /** Where samples go on past the layout. If there are any, it describes only their start. */
  misfits: { sample: string; row: Row }[];
  unread: Unread[];
}

/** Past this the search would take more than a moment. */
const MAX_LINES = 10_000;
const UNNAMED = "the layout is from the samples alone, so compare it and its names with this";
const FLAT = "this copy may have lost powers and fractions, so check every limit, or save the page";

export function draftOf(samples: Sample[], statement?: Statement): Draft {
  if (samples.reduce((sum, { rows }) => sum + rows.length, 0) > MAX_LINES) {
    throw new InputError(
      `the samples have more than ${MAX_LINES} lines in all; give only the small ones`,
    );
  }
  const empty = samples.find(({ rows }) => rows.length === 0);
  if (empty) throw new InputError(`${quote(empty.name)} has no input in it`);
  const variables = variablesIn(statement?.input ?? []);
  const isOfTests = hasTests(statement?.input ?? []);
  const agreed = variables.length > 0 && search(samples, (layout, isFinished) => {
    const { named, agrees } = matched(layout, variables);
    if (isOfTests && !beginsAsTests(layout)) return false;
    return agrees && (!isFinished || named.size === variables.length);
  });
  const isAgreed = agreed && agreed.fits;
  const { layout } = isAgreed ? agreed : search(samples);
  const readings: Readings = new Map();
  const misfits = samples.flatMap((sample) => {
    const cursor = new Cursor(sample, readings);
    for (const item of layout) cursor.read(item);
    return cursor.row ? [{ sample: sample.name, row: cursor.row }] : [];
  });

  const parts = [...matched(layout, variables).named].filter(([, { base }]) => base);
  const sheet = describe(layout, readings, statement && new Map(parts));
  if (!statement || misfits.length > 0) {
    const texts = new Set(statement && passagesOf(statement).map(({ text }) => text));
    return { sheet, misfits, unread: [...texts].map((text) => ({ text })) };
  }

  const read = constrained(sheet, statement, samples);
  const flat = flatLineIn(statement);
  if (flat) read.unread.unshift({ text: flat, why: FLAT });
  const text = statement.input.join(" / ").slice(0, 300) || "(no input section was found)";
  if (!isAgreed) read.unread.unshift({ text, why: UNNAMED });
  return { ...read, misfits };
}

/** Whether all but its first line is in one repeat, which that line counts. */
function beginsAsTests([first, tests, more]: Item[]): boolean {
  const count = tests?.kind === "repeat" && typeof tests.ending !== "string" && tests.ending.x;
  return first.kind === "line" && !more && (!tests || count === first.fields[0]);
}
