// deno-fmt-ignore-file: the formatter would put spaces into the markup.
/** The class at a glance, and a page for each student. Each stands alone, with no script. */
import { escape, printable } from "@gridproof/grid-core/internal";
import { count } from "@gridproof/grid-core/kit";
import { describeLimits } from "../format/mod.ts";
import { asAnothers, type Exhibit } from "../judge/failure_text.ts";
import { WITH_PYPY } from "../judge/grade.ts";
import { type Verdict, VERDICTS } from "../judge/verdict.ts";
import { excerpt } from "../output.ts";
import { subtaskLimits } from "../problem/account.ts";
import type { Problem } from "../problem/problem.ts";
import { type Limits, limitsOfSource } from "../run/limits.ts";
import type { Report } from "./report.ts";

export interface Course {
  problem: Problem;
  limits: Limits;
  isMemoryMeasured: boolean;
  /** The files that are nobody's solution, each with the reason. */
  unplaced: string[];
  /** What makes the marks less sure than they look. */
  caveats: string[];
}

/** Markup, as opposed to text that has yet to be escaped. */
class Html {
  constructor(readonly markup: string) {}
}

type Content = Html | string | number | false | undefined | Content[];

function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  const markupOf = (value: Content): string =>
    value instanceof Html ? value.markup : Array.isArray(value) ? value.map(markupOf).join("") : value === false || value === undefined ? "" : escape(`${value}`);
  return new Html(String.raw({ raw: parts }, ...values.map(markupOf)));
}

const STYLE = `
:root { color-scheme: light dark; --line: #8884; --muted: light-dark(#566070, #a3adbd);
  --good: light-dark(#0a7d55, #5fd3a5); --bad: light-dark(#b42318, #ff9b8f); --slip: light-dark(#8a5a00, #f2c464) }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 70rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h1 { margin-bottom: 0 } h2 { margin-top: 2rem } h3 { margin: 0; font-size: 1rem }
.muted, th { color: var(--muted) } .score { font-size: 2.5rem; font-weight: 700; margin: .5rem 0 }
.good { color: var(--good) } .bad { color: var(--bad) } .slip { color: var(--slip); font-weight: 600 }
.good, .bad { white-space: nowrap } small { display: block; color: var(--muted) }
td:first-child { min-width: 9rem; overflow-wrap: anywhere } tr:has(+ .why) td { border: 0 } .why td { padding-top: 0 }
.why summary { margin: 0; color: var(--muted) } .why pre { white-space: pre-wrap } .part { display: inline-block; min-width: 6rem }
.wide { overflow-x: auto } table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { text-align: left; padding: .4rem .7rem; border-bottom: 1px solid var(--line); overflow-wrap: normal } th { font-weight: 600 }
td:nth-child(2) { white-space: nowrap } meter { width: 6rem; margin-left: .5rem } td b { display: inline-block; min-width: 3ch; text-align: right }
pre { background: #8881; border: 1px solid var(--line); border-radius: 6px; padding: .6rem .8rem; margin: .3rem 0 1rem; overflow-x: auto }
.exhibits { display: flex; flex-wrap: wrap; gap: 0 1.5rem } .exhibits div { max-width: 100%; min-width: 9rem }
.source { counter-reset: line } .source span::before { counter-increment: line; content: counter(line);
  display: inline-block; width: 4ch; margin-right: 2ch; text-align: right; color: var(--muted) }
svg { max-width: 100%; height: auto } summary { cursor: pointer; margin: 1.5rem 0 .5rem }`;

function page(title: string, body: Html): string {
  return html`<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>${title}</title><style>${new Html(STYLE)}</style>
${body}
</html>
`.markup;
}

function row(cells: Content[]): Html {
  return html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>\n`;
}

function table(head: Content[], rows: Content): Html {
  return html`<div class="wide"><table><tr>${head.map((cell) => html`<th>${cell}</th>`)}</tr>\n${rows}</table></div>`;
}

function exhibited(exhibits: Exhibit[]): Html {
  return html`<div class="exhibits">${exhibits.map(([title, lines]) => html`<div><h3>${title}</h3><pre>${lines.join("\n")}</pre></div>`)}</div>`;
}

function ruling(verdict: Verdict, text: string = VERDICTS[verdict]): Html {
  return html`<span class="${verdict === "AC" ? "good" : "bad"}">${verdict === "AC" ? "✓" : "✗"} ${text}</span>`;
}

function list(tag: "ul" | "ol", items: Content[]): Html {
  return html`<${tag}>${items.map((item) => html`<li>${item}</li>`)}</${tag}>`;
}

function withCode(markdown: string): Content {
  return markdown.split(/`` (.*?) ``|`([^`]*)`/).map((part, at) => at % 3 > 0 && part ? html`<code>${part}</code>` : part);
}

function limitsInWords({ isMemoryMeasured }: Course, { seconds, mebibytes, languages }: Limits): string {
  const time = Deno.build.os === "windows" ? "by the clock" : "of CPU time";
  const others = (limits = {}, unit: string): string => Object.entries(limits).map(([name, limit]) => ` (${name}: ${limit} ${unit})`).join("");
  const memory = isMemoryMeasured ? ` and ${mebibytes} MiB${others(languages?.mebibytes, "MiB")}` : "";
  return `${seconds} s ${time}${others(languages?.seconds, "s")}${memory} a case`;
}

export function indexPage(course: Course, reports: Report[]): string {
  const { problem, unplaced } = course;
  const scores = reports.flatMap(({ grade }) => grade ? [grade.score.total] : []);
  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  const hasSubtasks = problem.subtasks.length > 1;
  const rows = reports.map(({ name, id, page, source, grade, reason, needsLook, whyUnmarked, failures }) => [row([
    [
      grade ? html`<a href="students/${encodeURIComponent(page)}"><bdi>${printable(name)}</bdi></a>` : html`<bdi>${printable(name)}</bdi>`,
      html`<small>${id}${id && source && ", "}<bdi>${printable(source?.name ?? "")}</bdi></small>`,
    ],
    grade && html`<b>${grade.score.total}</b><meter max="100" value="${grade.score.total}"></meter>`,
    grade ? ruling(grade.verdict, grade.verdict) : html`<span class="muted">not marked${!whyUnmarked && " yet"}</span>`,
    // One cell that wraps, since a column for each would not fit.
    hasSubtasks && grade?.score.subtasks.map(({ verdict, points }, at) => html`<span class="part">${at + 1}: ${ruling(verdict, verdict === "AC" ? `${points}` : verdict)}</span>`),
  ]), (reason ?? whyUnmarked) && html`<tr class="why"><td colspan="4"><div class="reason ${needsLook ? "slip" : "muted"}">${reason ?? whyUnmarked}</div>
${failures && html`<details><summary>The cases that it failed</summary>${list("ul", failures.lines)}${exhibited(failures.exhibits.map(asAnothers))}</details>`}</td></tr>\n`]);
  const missing = reports.flatMap(({ name, missing = [] }) => missing.map((hint) => `${printable(name)}: ${hint}`));
  const totals = scores.length > 0 && ` The mean is ${+mean.toFixed(1)}, and ${scores.filter((score) => score === 100).length} got full marks.`;
  return page(`Marks for ${problem.name}`, html`<h1>Marks for ${problem.name}</h1>
<p class="muted">${scores.length} of ${count(reports.length, "student")} marked, with ${limitsInWords(course, course.limits)}.${totals}</p>
${problem.tests && html`<p class="muted">Keep this page to yourself: it may show your secret tests. The pages in students/ do not.</p>`}
${table(["Student", "Score", "Verdict", hasSubtasks && "Subtasks"], rows)}
${course.caveats.map((caveat) => html`<p>${caveat}</p>`)}
${missing.length > 0 && html`<h2>Libraries that were missing</h2>${list("ul", missing)}`}
${unplaced.length > 0 && html`<h2>Files that were not marked</h2>${list("ul", unplaced.map(printable))}`}`);
}

export function studentPage(course: Course, { name, id, source, grade, reason, needsLook, listing = [], counterexample, failsSecret }: Report): string {
  const { problem } = course;
  const { verdict, score, compilerMessage } = grade!;
  const subtasks = score.subtasks.map(({ points, earned, verdict }, at) => row([html`${at + 1}: ${withCode(subtaskLimits(problem.format, problem.subtasks[at]))}`, `${earned} of ${points}`, ruling(verdict)]));
  const files = Object.keys(counterexample?.files ?? {}).map((file) => html` <a href="./${encodeURIComponent(file)}"><bdi>${file}</bdi></a>`);
  return page(`${printable(name)}: ${problem.name}`, html`<h1><bdi>${printable(name)}</bdi>${id && html` <span class="muted">${id}</span>`}</h1>
<p class="muted">${problem.name}, from <bdi>${printable(source!.name)}</bdi>, with ${limitsInWords(course, limitsOfSource(course.limits, source!.path))}.${grade!.isPyPy && ` It is ${WITH_PYPY}.`}</p>
<p class="score">${score.total} <span class="muted">of 100</span></p><p>${ruling(verdict)}${failsSecret && ", on a secret test that cannot be shown"}</p>
${needsLook && html`<p class="slip">${reason!.replace(/^./, (first) => first.toUpperCase())}.</p>`}
${subtasks.length > 1 && table(["Subtask and its limits", "Points", "Verdict"], subtasks)}
<details><summary>The limits of every input</summary>${list("ul", describeLimits(problem.format).map(withCode))}</details>
${compilerMessage !== undefined && html`<h2>What the compiler says</h2><pre>${excerpt(compilerMessage, 60, 300).join("\n")}</pre>`}
${counterexample && html`<h2>Where it goes wrong</h2>${counterexample.lines.map((line) => html`<p>${line}</p>`)}
${files.length > 0 && html`<p>The whole case comes with this page:${files}</p>`}
${exhibited(counterexample.exhibits)}
${new Html(counterexample.svg)}${counterexample.steps.length > 0 && list("ol", counterexample.steps)}`}
<h2>The source that was marked</h2><pre class="source">${listing.map((line) => html`<span>${line}</span>\n`)}</pre>`);
}
