/** Where the evidence is weak, and what to do about it. */
import { quote } from "@gridproof/grid-core/internal";
import { count } from "@gridproof/grid-core/kit";
import { MAX_INPUT_BYTES } from "../format/mod.ts";
import { hasCappedCases, hasReference } from "../problem/problem.ts";
import type { Context } from "./context.ts";
import { type LeftOut, PARTS } from "./deadlines.ts";
import type { Evidence, SizeEvidence, Spread } from "./evidence.ts";

/** Where the cases came from, which decides how many are too few and what would bring more. */
export interface Source {
  /** Fewer inputs than this are too few. */
  fewest: number;
  /** A sentence that says how to get more and larger cases, if the user has limited them. */
  remedy?: string;
  /** Whether the program under test is the reference that gave their answers. */
  isReference?: boolean;
}

/** A size that stays under this share of its limit has not been tested. */
const ENOUGH = 0.75;
const MAX_NAMED_SIZES = 3;
/** Other answers than the usual one are too few if they are under both of these. */
const FEW_OTHERS = { share: 0.1, count: 30 };
const FEWEST_TO_BE_DULL = 10;
const MORE_RULES = "Say more of the rules in values, so that more valid inputs can be made.";

/** Each is a clause and then a sentence of advice. The gravest comes first. */
export function weaknessesOf(context: Context, evidence: Evidence, source: Source): string[] {
  const { inputs, compared, turned, valid, sizes, answers: { small, large }, validator } = evidence;
  const { fewest, remedy, isReference } = source;
  const { problem, shortfalls, oracle: { agreements } } = context;
  const { programs, symmetry } = problem;
  const unreached = sizes.filter(({ reached, limit }) => reached < ENOUGH * limit);
  const uncompared = sizes.filter(({ compared, reached }) => compared < ENOUGH * reached);
  const rest = turned > 0 ? "symmetry, time, memory and crashes" : "time, memory and crashes";
  const orSymmetry = symmetry || programs.checker ? "" : ", or declare a symmetry";
  const isAlike = small.commonest[0]?.answer === large.commonest[0]?.answer;
  const unusual = small.unusual + large.unusual +
    (isAlike ? 0 : Math.min(small.cases, large.cases));
  const isDull = compared >= FEWEST_TO_BE_DULL &&
    unusual < Math.min(FEW_OTHERS.share * compared, FEW_OTHERS.count);
  // A checker takes other outputs too, so a count of the reference's would say nothing.
  const others = programs.checker || unusual === 0
    ? ""
    : ` (at most ${unusual} of ${compared.toLocaleString("en")} cases differ)`;
  const howMany = compared === 0
    ? "no answers were compared, so"
    : `answers were compared on only ${count(compared, "input")}; on the rest`;
  const howFar = uncompared.length > 0
    ? `up to ${listed(uncompared, "compared")}`
    : `on ${compared} of ${count(inputs, "input")}`;
  const toReach = validator.refused > 0
    ? "Say more of the validator's rules in values and rules, or add large tests or a generator."
    : "Check the limits against the statement, or add large tests or a generator.";
  const leftOut = Object.entries(PARTS).flatMap(([group, title]) => {
    const cases = evidence.leftOut?.[group as keyof LeftOut];
    return !cases ? [] : group === "hunt" ? "the hunt" : `${title}: ${cases.toLocaleString("en")}`;
  });
  const weaknesses = [
    isReference && !agreements.some(({ inputs }) => inputs > 0) &&
    "the program is the reference itself, so it was compared with its own answers. Name another right solution as the reference, such as a brute force.",
    compared < inputs && !hasReference(problem) &&
    (valid > 0
      ? `the checker found ${count(valid, "output")} valid, but had no answers to show that ` +
        "they are the best. If one valid output can be better than another, name a reference in the problem file."
      : `${howMany} only ${rest} were checked. Name a reference in the problem file${orSymmetry}.`),
    leftOut.length > 0 &&
    `some cases were left out for lack of time (${leftOut.join("; ")}). ` +
      "Repeat the run with its --count, which runs them however long they take.",
    isDull &&
    "nearly every case has the answer " +
      `${usualAnswerOf(small.cases > large.cases ? small : large)}${others}. ` +
      "Check that the values match the statement, and add samples with other answers for the search to vary.",
    inputs < fewest && leftOut.length === 0 &&
    `${count(inputs, "input")} ${inputs === 1 ? "is" : "are"} too few. ${remedy ?? MORE_RULES}`,
    unreached.length > 0 &&
    `the cases reach only ${listed(unreached, "reached")}. ${remedy ?? toReach}`,
    programs.reference && (uncompared.length > 0 || inputs - compared > large.cases / 3) &&
    `the reference is too slow, so answers were compared only ${howFar}. Name a faster one${orSymmetry}.`,
    !isDull && large.cases >= 5 && large.unusual === 0 &&
    `every large case has the answer ${usualAnswerOf(large)}. ` +
      "Add a large test with another answer.",
    validator.offered >= 20 && validator.refused >= 0.9 * validator.offered &&
    `the validator refused ${validator.refused} of ${validator.offered} inputs, so few kinds were tested. Say more of its rules in values and rules.`,
    validator.offered > 0 && hasCappedCases(problem) &&
    `the ranges allow longer inputs than the ${MAX_INPUT_BYTES >> 20} MiB that cases are ` +
      "kept to. If the statement bounds a total, say so in rules.",
    ...agreements.map(({ path, inputs, complaint }) =>
      inputs === 0 &&
      `the reference ${quote(path)} answered no input (${complaint ?? "it is too slow"}), ` +
        "so it checked nothing. Mend it, or take it out of the list."
    ),
    ...[...shortfalls]
      .map((shortfall) => `${shortfall}. Simplify that rule, or add large tests or a generator.`),
  ];
  return weaknesses.filter((weakness) => typeof weakness === "string");
}

function listed(sizes: SizeEvidence[], column: "reached" | "compared"): string {
  return sizes.slice(0, MAX_NAMED_SIZES).map((size) =>
    `${size.name} = ${size[column]} of ${size.limit}`
  ).join(", ");
}

function usualAnswerOf({ commonest: [usual] }: Spread): string {
  return quote(usual.answer.slice(0, 40));
}
