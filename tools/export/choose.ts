/** Picks the cases that convict the most wrong solutions, and then the most varied, where a judge's caps leave no room for all. */
import { InputError } from "@gridproof/grid-core";
import { count } from "@gridproof/grid-core/kit";
import { attempt } from "../attempt.ts";
import { isSetters } from "../cases/case.ts";
import { LARGE_SHARE } from "../cases/evidence.ts";
import type { Answered } from "../cases/suite.ts";
import { limitsOfReach } from "../format/mod.ts";
import { hasFailed } from "../judge/trial.ts";
import { difference, lines, printed } from "../problem/compare.ts";
import type { Material } from "./package.ts";

/** A case in one subtask's list. */
export interface Slot {
  one: Answered;
  subtask: number;
}

export interface Room {
  cases: number;
  bytes: number;
  /** The most cases for each subtask. */
  each?: number[];
  /** For each subtask, the earlier ones that it must pass too. */
  needs?: number[][];
  /** The caps in words. */
  why: string;
}

const MAX_QUICK_BYTES = 5000;

/**
 * The wrong solutions that a case convicts. It is tried on the small mistakes. One that only size
 * shows names its case, and a test holds it to that.
 */
function convictedBy(one: Answered, { problem: { wrong }, solutions }: Material): string[] {
  const words = one.input.length <= MAX_QUICK_BYTES && printed(one.input).trim().split(/\s+/);
  const fails = (mistake: string): boolean => {
    const family = wrong!.needSize[mistake];
    if (family) return one.group === "fullSize" && one.family === family;
    if (!words) return false;
    const answers = attempt(() => wrong!.solve(words, mistake));
    return !answers || !!difference(one.expected, lines(answers));
  };
  const failed = solutions.filter(({ grade: { marks } }) =>
    marks.some((mark) => mark.case === one && hasFailed(mark))
  );
  return [...Object.keys(wrong?.verdicts ?? {}).filter(fails), ...failed.map(({ name }) => name)];
}

/** How near a case comes to all its subtask's limits at once, from 0 to 1. */
function nearnessOf({ one, subtask }: Slot, { problem }: Material): number {
  const limits = [...limitsOfReach(problem.subtasks[subtask].format)];
  const shares = limits.map(([name, limit]) =>
    Math.min(1, (one.reach?.get(name) ?? 0) / limit || 0)
  );
  return shares.reduce((sum, share) => sum + share / shares.length, 0);
}

/** The slots to fill, by subtask and then in the suite's order. */
export function choose(material: Material, room: Room): Slot[] {
  const slots = slotsOf(material, room);
  for (const [one, own] of Map.groupBy(slots, ({ one }) => one)) {
    const counts = (at: number): boolean =>
      own.some(({ subtask }) => subtask === at || room.needs?.[at].includes(subtask));
    material.countsIn.set(one, [...material.points.keys()].filter(counts));
  }
  return slots;
}

function slotsOf(material: Material, given: Room): Slot[] {
  const { suite, points, isCapped, note } = material;
  const room = isCapped ? given : { ...given, cases: Infinity, bytes: Infinity };
  const needs = room.needs ?? points.map(() => []);
  const all = points.flatMap((_, subtask) =>
    suite.filter(({ subtasks }) => subtasks.includes(subtask))
      .filter(({ subtasks }) => !needs[subtask].some((needed) => subtasks.includes(needed)))
      .map((one) => ({ one, subtask }))
  );
  // A subtask that is no more than those that it needs must still list a case.
  points.forEach((_, subtask) => {
    const last = suite.findLast(({ subtasks }) => subtasks.includes(subtask))!;
    if (!all.some((slot) => slot.subtask === subtask)) all.push({ one: last, subtask });
  });

  const sizeOf = ({ one }: Slot): number => one.input.length + one.expected.length;
  const convicts = new Map(suite.map((one) => [one, convictedBy(one, material)]));
  const provesOf = ({ one, subtask }: Slot): string[] =>
    [...points.keys()].filter((at) => at === subtask || needs[at].includes(subtask))
      .flatMap((at) => convicts.get(one)!.map((wrong) => `${at} ${wrong}`));
  const [chosen, proved] = [new Set<Slot>(), new Set<string>()];
  const used = { bytes: 0, each: points.map(() => 0) };
  const nearness = new Map(all.map((slot) => [slot, nearnessOf(slot, material)]));
  const longest = points.map((_, at) =>
    Math.max(...all.filter(({ subtask }) => subtask === at).map(({ one }) => one.input.length))
  );
  // A case that is at another subtask's limit may be small for this one.
  const isAtLimit = ({ one, subtask }: Slot): boolean =>
    (["fullSize", "subtaskLimit", "grown", "hunt"].includes(one.group) ||
      isSetters(one) && one.input.length > MAX_QUICK_BYTES) &&
    one.input.length >= LARGE_SHARE * longest[subtask];
  // Each breaks the ties of those before it.
  const merits = (slot: Slot): number[] => [
    used.each[slot.subtask] === 0 ? 1 + nearness.get(slot)! : 0,
    +(used.each[slot.subtask] === 0 && isAtLimit(slot)),
    provesOf(slot).filter((proof) => !proved.has(proof)).length,
    -used.each[slot.subtask],
    +(slot.one.group === "test"),
    // With nothing more to go by, one case in three is large, and each sort goes in the suite's order.
    +(isAtLimit(slot) === (used.each[slot.subtask] % 3 === 0)),
  ];
  while (chosen.size < room.cases) {
    const fitting = all.filter((slot) =>
      !chosen.has(slot) && used.bytes + sizeOf(slot) <= room.bytes &&
      used.each[slot.subtask] < (room.each?.[slot.subtask] ?? Infinity)
    ).map((slot) => ({ slot, merits: merits(slot) }));
    const [best] = fitting.sort((one, other) =>
      other.merits.map((merit, at) => merit - one.merits[at]).find(Boolean) ?? 0
    );
    if (!best) break;
    chosen.add(best.slot);
    provesOf(best.slot).forEach((proof) => proved.add(proof));
    used.bytes += sizeOf(best.slot);
    used.each[best.slot.subtask]++;
  }
  if (used.each.includes(0)) throw new InputError(`not every subtask gets a case, as ${room.why}`);

  const kept = new Set([...chosen].map(({ one }) => one));
  if (kept.size < suite.length) {
    const before = new Set([...convicts.values()].flat());
    const after = new Set([...kept].flatMap((one) => convicts.get(one)!));
    const strength = before.size > 0
      ? ` Those kept reject ${after.size} of the ${count(before.size, "known wrong solution")}.`
      : " Declare some wrong solutions, and the cases that reject them are kept.";
    const share = `${suite.length - kept.size} of ${count(suite.length, "case")}`;
    note(`${share} are left out, as ${room.why}.${strength}`);
  }
  return all.filter((slot) => chosen.has(slot));
}
