/** The evidence in a few lines. */
import { quote } from "@gridproof/grid-core/internal";
import { count } from "@gridproof/grid-core/kit";
import type { Context } from "./context.ts";
import type { Evidence, SizeEvidence } from "./evidence.ts";

const MAX_SIZES = 4;

export function evidenceLines(context: Context, evidence: Evidence): string[] {
  return [lineOnCases(evidence), ...linesOnPrograms(context)];
}

export function lineOnCases({ inputs, compared, turned, valid, sizes }: Evidence): string {
  const unchecked = inputs - compared - turned - valid;
  const parts = [
    `${compared === inputs ? "all" : compared.toLocaleString("en")} with answers to compare`,
    ...turned > 0 ? [`${turned.toLocaleString("en")} checked by symmetry`] : [],
    ...valid > 0 ? [`${valid.toLocaleString("en")} with outputs that the checker found valid`] : [],
    ...unchecked > 0 ? [`${unchecked.toLocaleString("en")} with no answers`] : [],
  ];
  const reach = sizes.length > 0 ? ` They reach ${sizesText(sizes)}.` : "";
  return `${count(inputs, "distinct input")}: ${parts.join(", ")}.${reach}`;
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
function sizesText(sizes: SizeEvidence[]): string {
  const shareOf = ({ reached, limit }: SizeEvidence): number => limit && reached / limit;
  const weakest = sizes.toSorted((one, other) => shareOf(one) - shareOf(other)).slice(0, MAX_SIZES);
  return sizes.filter((size) => weakest.includes(size)).map(({ name, limit, reached }) =>
    `${name} = ${reached}${reached < limit ? ` of ${limit}` : ""}`
  ).join(", ");
}
