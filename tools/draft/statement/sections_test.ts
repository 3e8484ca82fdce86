import assert from "node:assert/strict";
import { drafted, markdown } from "./testing.ts";

const r = String.raw;
const FENCE = "```";
const YAML = `input: |
  N M
  repeat M
    u v

values:
  N: 2..10^5
  M: 1..(N*(N-1))/2
  u: 1..N
  v: 1..N

rules:
  - u != v
`;
const LIMITS = "Time Limit: 2.5 sec / Memory Limit: 1024 MB";
const CONSTRAINTS = [
  r`2 \le N \le 10^5`,
  r`1 \le M \le \frac{N(N-1)}{2}`,
  r`1 \le u_i, v_i \le N`,
  r`u_i \neq v_i`,
];
const FORMAT = ["N M", "u_1 v_1", r`\vdots`, "u_M v_M"];

function page(formula: (tex: string) => string) {
  const copy = '<span class="btn btn-copy">Copy</span>';
  return `<!DOCTYPE html><html><head><title>Input</title><script>let a = "<h3>Input</h3>";</script></head>
<body><p>${LIMITS}</p><span class="lang-ja"><h3>制約</h3><ul><li>読めない制約</li></ul></span>
<span class="lang-en"><h3>Constraints</h3><ul>${
    CONSTRAINTS.map((tex) => `<li>\n${formula(tex)}</li>`).join("")
  }</ul>
<h3>Input</h3><pre>${FORMAT.map(formula).join("\n")}\n</pre><h3>Output</h3>
<h3>Sample Input 1 ${copy}</h3><div class="div-btn-copy">${copy}</div><pre>3 2\n1 2\n3 1\n</pre>
<h3>Sample Output 1 ${copy}</h3><pre>1 &lt; 2\n</pre><p>Here is a picture:</p><pre>***</pre></span></body></html>`;
}

/** As Chromium copies KaTeX. "|" ends a line, and "~" is a zero-width space. */
const PASTED = [
  `${LIMITS}||Constraints|2|≤|𝑁|≤|10|5|2≤N≤10 |5| |1|≤|𝑀|≤|𝑁|(|𝑁|−|1|)|2|1≤M≤ |2|N(N−1)|~| `,
  "1|≤|𝑢|𝑖|,|𝑣|𝑖|≤|𝑁|1≤u |i|~| ,v |i|~| ≤N|𝑢|𝑖|≠|𝑣|𝑖|u |i|~| |\ue020|=v |i|~| ",
  "Input|𝑁|N |𝑀|M|𝑢|1|u |1|~|  |𝑣|1|v |1|~| |⋮|⋮|𝑢|𝑀|u |M|~|  |𝑣|𝑀|v |M|~| |Output|Print it.|",
  "Sample Input 1 |Copy|3 2|1 2|3 1|Sample Output 1 |Copy|1 < 2|There are |2|2 edges.",
].join("|").replaceAll("|", "\n").replaceAll("~", "\u200b");

Deno.test("Markdown, a saved page and pasted text give one draft", () => {
  const fenced = `${LIMITS}\r\n**Constraints**\r\n${
    CONSTRAINTS.map((tex) => `* $${tex}$<br>`).join("\r\n")
  }
# Input\n${FENCE}\n${FORMAT.join("\n")}\n${FENCE}\n# Output
${FENCE}input1\n3 2\n1 2\n3 1\n${FENCE}\n${FENCE}output1\n1 < 2\n${FENCE}\n${FENCE}output1\n***\n${FENCE}`;
  const katex = (tex: string) =>
    `<var><span class="katex"><math><mi>x</mi><annotation>${tex}</annotation></math><span class="katex-html">x</span></span></var>`;
  const mathJax = (tex: string) =>
    `<span class="MathJax">x</span><script type="math/tex">${tex}</script>`;
  for (
    const source of [
      fenced,
      page((tex) => `<var>${tex}</var>`),
      page(katex),
      page(mathJax),
      PASTED,
    ]
  ) {
    const { yaml, unread, samples, keys } = drafted(source);
    assert.deepEqual({ yaml, unread, samples, keys }, {
      yaml: YAML,
      unread: [],
      samples: [{ input: "3 2\n1 2\n3 1\n", answer: "1 < 2\n" }],
      keys: { "time-limit": "2.5s", "memory-limit": "1024MiB", "ignore-case": false },
    }, source);
  }
});

Deno.test("a pasted answer is kept only if its end is clear", () => {
  const cases: [text: string, answer?: string][] = [
    ["Yes|1 2||Whatever", "Yes\n1 2\n"],
    ["Yes|No|The first is even.", "Yes\nNo\n"],
    ["3|答えは 3 です。", "3\n"],
    ["3|1|+|2|1+2 is the sum."],
    ["3|(|1|,|2|)|(1,2)|"],
    ["abc|abd|"],
    ["Nothing is printed."],
  ];
  for (const [text, answer] of cases) {
    const source = `Input|N|Output|Print Yes or No.|Sample Input 1|1|Sample Output 1|${text}`;
    assert.equal(drafted(source.replaceAll("|", "\n")).samples[0].answer, answer, text);
  }
});

Deno.test("a copy whose formulas are flat gets its powers back, and is doubted", () => {
  const read = (constraint: string, name = "N") =>
    drafted(`Constraints\n${constraint}\nInput\n${name}\nSample Input 1\n5`);
  assert.deepEqual(read("1≤N≤2×105").values, { N: "1..2*10^5" });
  // As Firefox copies a power, a fraction, and a formula with its twin.
  for (const [text, name] of [["1≤N≤109"], ["1≤N≤2(9−1)\u200b"], ["NN is at most 9090.", "NN"]]) {
    assert.deepEqual(read(text, name).unread, [text]);
    assert.match(read(text, name).why[0]!, /lost powers and fractions/);
  }
  assert.deepEqual([read("1≤N≤$105$").values, read("1≤N≤100").unread], [{ N: "1..105" }, []]);
});

Deno.test("the prose of Codeforces, Kattis and Luogu gives what it can", () => {
  const codeforces = r`<div><div class="time-limit"><div>time limit per test</div>1 second</div>
<div><div>memory limit per test</div>256 megabytes</div><div class="section-title">Input</div>
<p>The first line has an integer $$$t$$$ ($$$1 \le t \le 10^4$$$) — the number of tests.</p>
<p>A test begins with a line with $$$n$$$ ($$$1 \le n \le 200\,000$$$). The second line contains $$$n$$$
distinct integers $$$a_1, \ldots, a_n$$$ ($$$1 \le a_i \le n$$$).</p>
<p>The sum of $$$n$$$ over all tests is small. It's guaranteed that the sum of $$$n$$$ over all test cases doesn't exceed $$$10^6$$$.
Someone will win. It is guaranteed that a last line follows.</p><div>Output</div><p>Print YES in any case.</p><div>Example</div>
<div>Input<div class="input-output-copier">Copy</div></div><pre><div>1</div><div>2</div><div>2 1</div></pre>
<div>Output</div><pre>YES<br></pre></div>`;
  assert.partialDeepStrictEqual(drafted(codeforces), {
    values: {
      t: "1..10^4",
      n: "1..200000",
      a: "{ rows: 1, columns: n, numbers: 1..n, distinct: true }",
    },
    rules: ["sum(n) <= 10^6"],
    samples: [{ input: "1\n2\n2 1\n", answer: "YES\n" }],
    keys: { "time-limit": "1s", "memory-limit": "256MiB", "ignore-case": true },
  });
  assert.deepEqual(drafted(codeforces).unread, [
    "The sum of $$$n$$$ over all tests is small.",
    "Someone will win.",
    "It is guaranteed that a last line follows.",
  ]);

  const kattis =
    r`<div><p>You are given a tree.</p><h2>Input</h2><p>One line with $w$ $(0 \le w \le 1\,500)$.</p><h2>Output</h2>
<table><tr><th>Sample Input 1</th><th>Sample Output 1</th></tr><tr><td><pre>7</pre></td><td><pre>8</pre></td></tr></table></div>`;
  assert.partialDeepStrictEqual(drafted(kattis), {
    values: { w: "0..1500" },
    samples: [{ input: "7\n", answer: "8\n" }],
    unread: ["You are given a tree."],
  });

  const luogu =
    `## 输入格式\n第一行一个整数 $n$。\n## 输出格式\n## 输入输出样例 #1\n### 输入 #1\n${FENCE}\n7\n${FENCE}
## 说明/提示\n- 对于 $30\\%$ 的数据，$n \\le 10$；\n- 对于 $100\\%$ 的数据，$1 \\le n \\le 10^6$。`;
  assert.deepEqual([drafted(luogu).values, drafted(luogu).unread], [{ n: "1..10^6" }, []]);
});

Deno.test("a sentence is passed over only if it just gives the layout", () => {
  const unreadIn = (input: string, more = "") =>
    drafted(`## Input\n${input}\n## Output\n${more}\n## Sample Input\n${FENCE}\n4\n${FENCE}`)
      .unread;
  const line = "The first line contains N (1 <= N <= 9)";
  for (const rest of [".", " - the number of cards.", ", where N is their number."]) {
    assert.deepEqual(unreadIn(line + rest), []);
  }
  for (
    const rest of [
      ", a power of two.",
      " - it is guaranteed to suffice.",
      " - a prime.",
      " and N = 4k.",
    ]
  ) {
    assert.ok(unreadIn(line + rest).includes(line + rest), rest);
  }
  for (
    const more of ["The last integer is 4.", "The elements are in [1, N].", "The array contains 4."]
  ) {
    assert.deepEqual(unreadIn(`${line}. ${more}`), [more]);
  }
  for (const promise of ["There is exactly one such card.", "It is guaranteed that one wins."]) {
    assert.deepEqual(unreadIn(line, promise), [promise]);
  }
  assert.deepEqual(unreadIn(`${line}\n## Constraints\n1. N is even.\n### Also\nN is lucky.`), [
    "N is lucky.",
  ]);
  const both = "对于 50% 的数据 N<=5，对于 100% 的数据 N 是素数";
  assert.deepEqual(unreadIn(line, both), [both]);
});

Deno.test("the tests of one input are in one repeat", () => {
  const input =
    "The first line has t, the number of test cases. Then each test has n, and a line with s.";
  const { layout } = drafted(
    `Input\n${input}\nOutput\nExample\nInput\n2\n1\n1\n3\n00000\nOutput\n1`,
  );
  assert.equal(layout, "t|repeat t|  n|  s");
  const format = markdown("T|N M", [], ["2|1 2|3 4"]).replace(
    "> $N",
    "Then $T$ test cases follow:\n> $N",
  );
  assert.deepEqual([drafted(format).layout, drafted(format).unread], ["T|repeat T|  N M", []]);
});

Deno.test("a tolerance is taken, and signs of several answers or of a dialogue are left to the user", () => {
  const termsIn = (story: string) => drafted(markdown("N", [], ["1"], story));
  for (
    const text of [
      "An absolute or relative error of $10^{-6}$ is accepted.",
      "絶対誤差または相対誤差が $10^{-6}$ 以下なら正解。",
    ]
  ) {
    assert.deepEqual([termsIn(text).keys.tolerance, termsIn(text).unread], ["1e-6", []]);
  }
  for (
    const text of [
      "The absolute error may be $0.001$.",
      "If there are two shortest ways, print any of them.",
      "Other outputs are acceptable too.",
      "Print the cells in any order.",
      "答えが複数ある場合、どれを出力してもよい。",
      "If there is more than one answer, any will do.",
      "Find any one of the largest.",
      "This is an interactive task.",
    ]
  ) assert.deepEqual(termsIn(text).unread, [text]);
  assert.equal(termsIn(r`The error may be $5 \times 10^{-7}$.`).keys.tolerance, "5e-7");
  assert.deepEqual(
    termsIn("Time limit: 2 minutes. Memory limit: 1,024 MB. In any case, go on.").keys,
    {
      "memory-limit": "1024MiB",
      "ignore-case": false,
    },
  );
  assert.equal(termsIn("Time Limit: 1,500 ms").keys["time-limit"], "1500ms");
  assert.equal(termsIn("Write it in any case. Print any of them.").keys["ignore-case"], false);
  assert.deepEqual(termsIn("You may take the steps in any order.").unread, []);
});

Deno.test("a statement with too many constraints is refused", () => {
  assert.throws(() => drafted(markdown("N", Array(501).fill("N > 0"), ["1"])), /500 lines/);
});
