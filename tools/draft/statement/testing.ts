import { draftOf } from "../draft.ts";
import { sampleOf } from "../samples.ts";
import { yamlOf } from "../sheet.ts";
import { statementOf } from "./sections.ts";
import { termsOf } from "./terms.ts";

/** What a statement gives. In `layout`, "|" ends a line. */
export function drafted(source: string) {
  const statement = statementOf(source);
  const samples = statement.samples.map(({ input }, at) => sampleOf(`${at + 1}.in`, input));
  const { sheet, unread } = draftOf(samples, statement);
  const [yaml, terms] = [yamlOf(sheet), termsOf(statement)];
  const values = [...yaml.matchAll(/^ {2}(\w+): (.*?)(?: # in the samples.*)?$/gm)];
  return {
    yaml,
    layout: sheet.input.join("|"),
    values: Object.fromEntries(values.map(([, name, text]) => [name, text])),
    rules: sheet.rules,
    unread: [...unread, ...terms.unread].map(({ text }) => text),
    why: [...unread, ...terms.unread].map(({ why }) => why),
    keys: JSON.parse(JSON.stringify(terms.keys)),
    samples: statement.samples,
  };
}

/** A statement in Markdown. In the format and the samples, "|" ends a line. */
export function markdown(format: string, constraints: string[], samples: string[], more = "") {
  return `${more}
## Constraints
${constraints.map((text) => `- ${text}`).join("\n")}
## Input
The input comes in this format:
${format.split("|").map((line) => `> $${line}$`).join("\n")}
## Output
Print the answer.
${
    samples.map((text) => `## Sample Input\n\`\`\`\n${text.replaceAll("|", "\n")}\n\`\`\``).join(
      "\n",
    )
  }`;
}
