import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { parse } from "yaml";
import { PROBLEMS } from "../../problem/testing.ts";
import { scratch } from "../../testing.ts";
import { hydro } from "../hydro.ts";
import type { Material } from "../package.ts";
import { readStatement, statementOf } from "./statement.ts";

const png = (width: number) =>
  new Uint8Array(
    Buffer.from(`\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0${String.fromCharCode(width)}`, "latin1"),
  );
const FILES = {
  "my img/a b.png": png(40),
  "other/a b.png": png(80),
  "wrong.jpg": png(120),
  "v.svg": "<svg></svg>",
  "problem.pdf": "%PDF-1.4",
  "answers.txt": "<svg></svg>",
  "answers.png": "42",
};

function materialOf(statement: string, notes: string[] = []) {
  return {
    problem: { ...PROBLEMS[0], name: "maze", subtasks: [], statement, comparison: { by: "lines" } },
    limits: { seconds: 1, mebibytes: 256 },
    oracle: {},
    suite: [],
    points: [],
    convicts: () => [],
    note: (message: string) => notes.push(message),
  } as unknown as Material;
}

function exported(source: string, name = "s.md") {
  using folder = scratch({ ...FILES, [name]: source });
  const notes: string[] = [];
  const path = join(folder.path, name);
  const { tex, html, title, pictures } = statementOf(materialOf(path, notes), false);
  const { markdown } = readStatement(materialOf(path), true);
  const page = html.slice(html.indexOf("<h1>"));
  const body = tex.replace(/^\\problemname.*\n/, "").trim();
  return {
    tex,
    body,
    page,
    markdown,
    all: [tex, page, markdown],
    title,
    pictures,
    notes: notes.join("\n"),
  };
}

const times = (text: string, part: string) => text.split(part).length - 1;
const has = (text: string, part: string) => assert.ok(text.includes(part), `${part} in ${text}`);

Deno.test("comments reach no output", () => {
  for (
    const source of [
      "a <!-- secret --> b",
      "a\n\n    <!-- secret -->\n\nb",
      "<!-- secret\n\n```\n-->\n\nb <!-- secret -->",
      "- a\n\n    <!-- secret -->\n- b",
      "> a <!-- secret\n> more -->",
      "- a ` b\n- <!-- secret --> `",
      "$5 <!-- secret $ --> and $x <!-- secret --> + y$",
      "# T <!-- secret -->\n\n[a <!-- secret -->](b) ![<!-- secret -->](v.svg)",
      "a\n[//]: # (secret)\n",
      "[a]: <!-- secret.png -->\n\n[a]",
      "<code>a<!-- secret --></code>",
    ]
  ) {
    for (const output of exported(source).all) assert.doesNotMatch(output, /secret|<!-/, source);
  }
  assert.equal(exported("|a|\n|-|\n<!-- c -->\n|b|").markdown, "|a|\n|-|\n|b|\n");
  assert.equal(exported("a\n<!-- c -->\n---").title, "maze");
  assert.throws(() => exported("a <!-- secret"), /"<!-- secret" is never closed/);
});

Deno.test("code keeps its comments, marks and dollar signs", () => {
  const inner = "<!-- input --> $ x $";
  for (
    const source of [`\`${inner}\``, `1. a\n   > ~~~\n   > ${inner}\n   > ~~~`]
  ) {
    const { markdown, page } = exported(source);
    assert.equal(markdown, `${source}\n`);
    has(page, "<code>&#60;!-- input --&#62; $ x $");
  }
});

Deno.test("a TeX statement loses its comments, and keeps its title and pictures", () => {
  const { all, tex, title, markdown, pictures } = exported(
    String.raw`% secret
\problemname{Own}
5\% \verb|%kept| a\\% secret \includegraphics{none}
\iffalse secret \fi \graphicspath{{my img/}} \includegraphics[width=2cm]{a b}`,
    "s.tex",
  );
  for (const output of all) {
    assert.doesNotMatch(output, /secret/);
    has(output, String.raw`5\% \verb|%kept|`);
  }
  assert.deepEqual([title, times(tex, "problemname"), pictures], ["Own", 1, {
    "a-b.png": png(40),
  }]);
  has(tex, "[width=2cm]{a-b.png}");
  has(markdown, "(file://a-b.png)");
});

Deno.test("text reads in TeX as it was typed", () => {
  for (
    const [source, expected] of [
      ["2~3, 4~5", String.raw`2\ensuremath{\sim}3, 4\ensuremath{\sim}5`],
      ["2*3*4 *a*", String.raw`2*3*4 \emph{a}`],
      ["&le; &#65; &amp;lt; &#38;lt;", String.raw`\ensuremath{\le} A \&lt; \&lt;`],
      ["a<sup>2</sup><b>*c*</b>", String.raw`a\textsuperscript{2}\textbf{\emph{c}}`],
      ["<code>*a*&amp;</code>", String.raw`\texttt{*a*\&}`],
      ["a<b and c>d<i>", String.raw`a\textless{}b and c\textgreater{}d\textless{}i\textgreater{}`],
      ["a<br>[b]", String.raw`a\leavevmode\\{}[b]`],
      ["--a `--'b\"`", String.raw`-{}-a \texttt{-{}-\textquotesingle{}b\symbol{34}}`],
      ["[a](b#c)", String.raw`a (\texttt{b\#c})`],
      [
        "$a % b ≤ \\hat α \\lt 1$",
        String.raw`$a \% b \ensuremath{\le} \hat {\ensuremath{\alpha}} < 1$`,
      ],
    ]
  ) assert.equal(exported(source).body, expected);
  has(exported("~~a~~").body, "\\rule");
  has(exported("7. a\n8. b").body, "\\item[8.] b");
  assert.doesNotMatch(exported("```\n\\end{verbatim}\n```").body, /\\end\{verbatim/);
  assert.match(exported("a 中").notes, /may lack: "中"/);
});

Deno.test("only harmless HTML is live", () => {
  has(exported("~~a~~ <sub>b</sub> &lt;").page, "<del>a</del> <sub>b</sub> &#60;");
  has(
    exported("7. [a](https://e.org/?b&c)").page,
    'start="7">\n<li><a href="https://e.org/?b&#38;c">',
  );
  const { page, markdown } = exported(
    `<script>a</script> <b onclick="a">b</b> <img src=v.svg onerror=a> <a href="javascript:a">b</a>
    [a](javascript:b) [a](java&#115;cript:b) a<b and c>d`,
  );
  assert.deepEqual(page.match(/<\w+/g), ["<h1", "<p"]);
  assert.doesNotMatch(markdown, /</);
});

Deno.test("formulas are found in every notation, and prices are not", () => {
  for (
    const [source, expected] of [
      ["$ H \\le W $ or $a_1*b_1*c$", "$H \\le W$ or $a_1*b_1*c$"],
      ["\\(x\\) $$$y$$$ <var>A_i</var>", "$x$ $y$ $A_i$"],
      ["> $a\n> + b \\le c$", "> $a + b \\le c$"],
      ["\\[ x \\] a\\[i\\]", "$$x$$ a\\[i\\]"],
      ["$$\na\n- b\n$$", "$$\na\n- b\n$$"],
      ["$$a \\\\ b$$", "$$\\begin{gathered}a \\\\ b\\end{gathered}$$"],
      ["$5 and $6, \\$7, $8, $x$", "\\$5 and \\$6, \\$7, \\$8, $x$"],
      ["5$, 6$", "5\\$, 6\\$"],
      ["$5-$6", "\\$5-\\$6"],
      ["a $ is gold and $ is not", "a \\$ is gold and \\$ is not"],
      ["'$', '$'", "'\\$', '\\$'"],
    ]
  ) {
    const { markdown, page } = exported(source);
    assert.equal(markdown, `${expected}\n`);
    assert.equal(times(page, "<math"), (expected.match(/(?<!\\)\$+/g) ?? []).length / 2, source);
  }
});

Deno.test("a formula that cannot be shown is named", () => {
  assert.throws(() => exported("$\\frac{a$"), /formula "\\frac\{a" does not parse/);
  assert.throws(() => exported("$\\nosuch x$"), /does not parse: .*\\nosuch/);
  assert.match(exported("$a \\le b").notes, /"\$a \\le b" is shown as text/);
  const { notes, body } = exported("$\\cancel{x}$");
  assert.match(notes, /LaTeX lacks \\cancel/);
  assert.match(body, /^\\texttt/);
});

Deno.test("a table keeps its alignment, and the bars in its formulas", () => {
  const { body, page, markdown } = exported("|a|b|c|\n|-|:-:|-:|\n|$|S|$|`x|y`|$\\|T\\|$|");
  has(body, "\\begin{tabular}{|l|c|r|}");
  has(body, "$|S|$ & \\texttt{x|y} & $|T|$ \\\\");
  has(page, '<td align="center"><code>x|y</code>');
  has(markdown, "|$\\|S\\|$|`x\\|y`|$\\|T\\|$|");
  has(exported(`|a|\n|-|\n|${"long ".repeat(30)}|`).body, "\\parbox");
});

Deno.test("the title appears once", () => {
  for (const start of ["# Own", "<!-- c -->\n\n\nOwn\n===", "## Own ##", "# **Own**"]) {
    const { tex, page, markdown, title } = exported(`${start}\n\ntext`);
    assert.deepEqual([times(tex, "Own"), times(page, "Own"), markdown, title], [
      1,
      1,
      "text\n",
      "Own",
    ]);
  }
  for (const source of ["# Description\n\na\n", "## A\n\n## B\n", "a\n\n# B\n"]) {
    const { title, markdown } = exported(source);
    assert.deepEqual([title, markdown], ["maze", source]);
  }
});

Deno.test("the Input heading appears once", () => {
  for (const above of ["", "## Input", "Input format\n---\n\nSo:", "**Input:**", "## Limits"]) {
    for (const output of exported(`# T\n\na\n\n${above}\n<!--input  -->\nb`).all) {
      assert.deepEqual([times(output, "Input"), times(output, "1500")], [1, 1], above);
    }
  }
  assert.doesNotMatch(exported("a\n\n## Eingabe\n\n<!-- input -->").markdown, /Input/);
});

Deno.test("the built-in statements have their title and sections", () => {
  for (const problem of PROBLEMS) {
    const material = { problem, note: assert.fail } as unknown as Material;
    const { tex, title } = statementOf(material, true);
    assert.equal(title.toLowerCase(), problem.name);
    assert.match(tex, /^\\problemname.*section\*\{Input\}.*section\*\{Output\}/s);
  }
});

Deno.test("pictures are carried under safe names", () => {
  const { pictures, tex, page, markdown, notes } = exported(
    `![a](my%20img/a%20b.png) ![b](my img/a b.png "t") ![c][Ref] <img src="wrong.jpg" width=20>
    ![](v.svg) ![](problem.pdf) ![](https://e.invalid/r.png)\n\n[ref]: other/a b.png`,
  );
  assert.deepEqual(Object.keys(pictures), [
    "a-b.png",
    "a-b-2.png",
    "wrong.png",
    "v.svg",
    "problem-2.pdf",
  ]);
  assert.match(tex, /width=30pt[^\]]*\]\{a-b.png\}.*width=15pt[^\]]*\]\{wrong.png\}/);
  assert.equal(times(tex, "includegraphics"), 5);
  has(page, `src="data:image/png;base64,${Buffer.from(png(80)).toString("base64")}" alt="c"`);
  has(markdown, '![b](file://a-b.png) ![c](file://a-b-2.png) <img src="file://wrong.png"');
  assert.doesNotMatch(markdown, /other/);
  assert.match(notes, /r.png" is not carried.*pdflatex cannot include "v.svg"/s);
});

Deno.test("each file that a TeX statement includes is named as left out", () => {
  const tex = String.raw`\input{my a} \input b \lstinputlisting[x=1, y]{c} \inputminted{cpp}{d}
    \verbatiminput{e} \inputencoding{f} \verb|\input{g}|`;
  const { notes } = exported(tex, "s.tex");
  assert.deepEqual(notes.match(/\w(?=\}?" is not carried)/g), ["a", "b", "c", "d", "e"]);
});

Deno.test("a missing picture, or a file that is none, is refused", () => {
  assert.throws(() => exported("![](none.png)"), /there is no picture "none.png"/);
  for (const name of ["answers.txt", "answers.png"]) {
    assert.throws(() => exported(`![](${name})`), /is not a picture/);
    assert.throws(() => exported(`\\includegraphics{${name}}`, "s.tex"), /is not a picture/);
  }
});

Deno.test("Hydro gets the title and the pictures", () => {
  using folder = scratch({ ...FILES, "s.md": "# Own\n\n![](other/a%20b.png)" });
  const files = hydro.files(materialOf(join(folder.path, "s.md")));
  assert.equal(parse(files["maze/problem.yaml"] as string).title, "Own");
  assert.deepEqual(files["maze/additional_file/a-b.png"], png(80));
});

Deno.test("indented code keeps its dollar signs", () => {
  has(exported("a\n\n    $ x $ <b>").page, "<code>$ x $ &#60;b&#62;");
});

Deno.test("symbols of a grid and powers are no markup", () => {
  for (
    const text of [
      "Use # or $. Each $ is a coin",
      "Use $ for gold, ^ for a trap, and take each $.",
      "2**3**4",
    ]
  ) {
    has(
      exported(text).page.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
      `<p>${text}</p>`,
    );
  }
});

Deno.test("tags that only wrap are dropped, and paragraphs stay apart", () => {
  const { body, notes } = exported(
    '<p align="center">one</p><p><span>two</span></p>\n\n<center>a<p>b</center>',
  );
  assert.deepEqual([body, notes], ["one\n\ntwo\n\na\\textless{}p\\textgreater{}b", ""]);
});

Deno.test("a formula's row may start with a bracket, also in a math fence", () => {
  assert.equal(
    exported("```math\n[1,2] \\\\ [3,4]\n```").body,
    String.raw`\[\begin{gathered}{}[1,2] \\ {}[3,4]\end{gathered}\]`,
  );
});
