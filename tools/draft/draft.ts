/** Drafts a problem file's `input` and `values` from samples. */
import { statSync } from "node:fs";
import { InputError } from "@gridproof/grid-core";
import { decode, quote } from "@gridproof/grid-core/internal";
import { type Entry, read } from "../files.ts";
import { Cursor, type Readings } from "./cursor.ts";
import { describe, type Described } from "./describe.ts";
import { isReal, type Row, type Sample, sampleOf } from "./samples.ts";
import { search } from "./search.ts";

export interface Draft extends Described {
  /** Where samples go on past the layout. If there are any, it describes only their start. */
  unread: { sample: string; row: Row }[];
}

/** Past these the search would take more than a moment. */
const MAX = { mebibytes: 1, lines: 10_000 };

export function draftFrom(files: Entry[]): Draft {
  const refuse = (limit: string): never => {
    throw new InputError(`the samples have more than ${limit} in all; give only the small ones`);
  };
  const bytes = files.reduce((sum, { path }) => sum + statSync(path).size, 0);
  if (bytes > MAX.mebibytes << 20) refuse(`${MAX.mebibytes} MiB`);
  const samples = files.map(({ path, shown }) => sampleOf(shown, read(path)));
  if (samples.flatMap(({ rows }) => rows).length > MAX.lines) refuse(`${MAX.lines} lines`);
  return draftOf(samples);
}

export function hasReals({ path }: Entry): boolean {
  return decode(read(path)).split(/\s+/).some(isReal);
}

export function draftOf(samples: Sample[]): Draft {
  if (samples.length === 0) throw new InputError("there is no sample, only a saved failure");
  const empty = samples.find(({ rows }) => rows.length === 0);
  if (empty) throw new InputError(`${quote(empty.name)} has no input in it`);
  const layout = search(samples);
  const readings: Readings = new Map();
  const unread = samples.flatMap((sample) => {
    const cursor = new Cursor(sample, readings);
    for (const item of layout) cursor.read(item);
    return cursor.row ? [{ sample: sample.name, row: cursor.row }] : [];
  });
  return { ...describe(layout, readings), unread };
}
