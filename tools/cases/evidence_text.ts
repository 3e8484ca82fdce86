/** The evidence in a few lines. */
import { printable, quote } from "@gridproof/grid-core/internal";
import { count } from "@gridproof/grid-core/kit";
import { table } from "../output.ts";
import type { Context } from "./context.ts";
import type { Evidence, SizeEvidence, Spread } from "./evidence.ts";

const MAX_SIZES = 6;
const MAX_ANSWER_LENGTH = 20;

export function evidenceLines(context: Context, evidence: Evidence): string[] {
  return [...linesOnCases(evidence), ...linesOnPrograms(context)];
}

export function linesOnCases(evidence: Evidence): string[] {
  const { inputs, compared, turned, valid, sizes, answers } = evidence;
  const unchecked = inputs - compared - turned - valid;
  const parts = [
    `${compared === inputs ? "all" : compared.toLocaleString("en")} with answers to compare`,
    ...turned > 0 ? [`${turned.toLocaleString("en")} checked by symmetry`] : [],
    ...valid > 0 ? [`${valid.toLocaleString("en")} with outputs that the checker found valid`] : [],
    ...unchecked > 0 ? [`${unchecked.toLocaleString("en")} with no answers`] : [],
  ];
  return [
    `${count(inputs, "distinct input")}: ${parts.join(", ")}.`,
    ...sizeLines(sizes, turned > 0),
    ...(["small", "large"] as const).filter((scale) => answers[scale].cases > 0).map((scale) =>
      `Answers of ${count(answers[scale].cases, `${scale} case`)}: ${spreadText(answers[scale])}.`
    ),
  ];
}

/** What the validator and the other references have seen. */
export function linesOnPrograms({ problem, oracle, validation }: Context): string[] {
  const agreements = oracle.agreements.filter(({ inputs }) => inputs > 0);
  const lines = agreements.map(({ path, inputs, bytes }) =>
    `${quote(path)} agreed with the first reference on ${count(inputs, "input")}, ` +
    `of up to ${count(bytes, "byte")}.`
  );
  const { offered, refused } = validation;
  const refusals = `${refused.toLocaleString("en")} of ${count(offered, "input")}`;
  if (problem.programs.validator && offered > 0) lines.push(`The validator refused ${refusals}.`);
  return lines;
}

/** Ends a report whose last line begins with `outcome`. That line takes the `risks` and the first weakness. */
export function closingLines(
  outcome: string,
  [first, ...others]: string[],
  risks: string[] = [],
): string[] {
  const clauses = first ? [...risks, `the tests are weak: ${first}`] : risks;
  const but = clauses.length > 0 ? `, but ${clauses.join(", and ")}` : "";
  return [...others.map(asWarning), outcome + but + (first ? "" : ".")];
}

export function asWarning(weakness: string): string {
  return `Warning: ${weakness}`;
}

/** Of many sizes, those that fall shortest of their limits. */
function sizeLines(sizes: SizeEvidence[], hasTurned: boolean): string[] {
  const shareOf = ({ compared, limit }: SizeEvidence): number => limit && compared / limit;
  const weakest = sizes.toSorted((one, other) => shareOf(one) - shareOf(other)).slice(0, MAX_SIZES);
  if (weakest.length === 0) return [];
  const rows = sizes.filter((size) => weakest.includes(size))
    .map(({ name, limit, reached, compared, turned }) => [name, limit, reached, compared, turned]);
  return table(
    [["Size", "Limit", "Reached", "Compared", "By symmetry"], ...rows]
      .map((row) => row.slice(0, hasTurned ? 5 : 4).map(String)),
  ).map((line) => `  ${line}`);
}

function spreadText({ answers, distinct, commonest, least, greatest }: Spread): string {
  const short = (answer: string): string =>
    printable(answer.slice(0, MAX_ANSWER_LENGTH) || "nothing") +
    (answer.length > MAX_ANSWER_LENGTH ? "..." : "");
  const shares = commonest.map(({ answer, count }) => {
    const percent = 100 * count / answers;
    return `${short(answer)} (${percent < 1 ? "under 1" : Math.floor(percent)}%)`;
  });
  const more = distinct - commonest.length;
  if (more === 0) return shares.join(", ");
  const range = least === greatest ? "" : `; numbers from ${short(least!)} to ${short(greatest!)}`;
  return `${shares.join(", ")} and ${count(more, "other")}${range}`;
}
