import assert from "node:assert/strict";
import { formatIn } from "../../format/testing.ts";
import { drafted, markdown } from "./testing.ts";

const r = String.raw;
/** A format, the constraints that every case of it has, and a sample. */
const INPUTS = {
  numbers: ["N M K", [], "4 6 2"],
  list: [r`N|A_1 A_2 \ldots A_N`, [r`$1 \le N \le 9$`], "3|1 2 3"],
  pairs: [r`N M|u_1 v_1|\vdots|u_M v_M`, [r`$1 \le N, M \le 9$`], "4 3|1 2|2 3|2 4"],
  tree: [r`N|u_1 v_1|\vdots|u_{N-1} v_{N-1}`, [r`$2 \le N \le 9$`], "3|1 2|2 3"],
  word: ["N|S", [r`$1 \le N \le 9$`], "3|101"],
  words: [r`N|S_1|\vdots|S_N`, [r`$1 \le N \le 9$`], "2|ab|c"],
  rows: [r`H W|S_1|\vdots|S_H`, [r`$1 \le H, W \le 9$`], "2 2|.#|.."],
  maze: [
    r`H W|C_{1,1} \dots C_{1,W}|\vdots|C_{H,1} \dots C_{H,W}|a b c d`,
    [
      r`$1 \le H, W \le 9$`,
      r`$1 \le a, c \le H$`,
      r`$1 \le b, d \le W$`,
      "$C_{i,j}$ is `S`, `#` or `.`.",
    ],
    "2 3|.S#|...|1 1 2 2",
  ],
  lists: [r`M|k_1 x_{1,1} \dots x_{1,k_1}|\vdots|k_M x_{M,1} \dots x_{M,k_M}`, [], "2|2 1 5|1 5"],
  tests: [r`T|\mathrm{case}_1|\vdots|\mathrm{case}_T|N|A_1 \dots A_N`, [], "2|1|7|2|8 9"],
  queries: [r`Q|\text{query}_1|\vdots|\text{query}_Q|1 x y|2 x`, [], "2|1 3 4|2 5"],
  parents: [r`N|P_2 P_3 \dots P_N`, [r`$2 \le N \le 9$`], "4|1 1 3"],
  letters: [r`N|c_1 c_2 \dots c_N`, [], "3|RWR"],
  reals: ["x", [], "1.5"],
  table: [r`N|A_{1,1} \dots A_{1,N}|\vdots|A_{N,1} \dots A_{N,N}`, [], "2|1 2|2 4"],
  kinds: [r`Q|query_1|\vdots|query_Q|1 x|2 y`, [], "2|1 3|2 5"],
} as const;

type Case = [input: keyof typeof INPUTS, constraints: string | string[], expected: object];

function draftFor(input: Case[0], constraints: Case[1], story = "") {
  const [format, common, sample] = INPUTS[input];
  return drafted(markdown(format, [...common, ...[constraints].flat()], [sample], story));
}

function assertAll(cases: Case[]) {
  for (const [input, constraints, expected] of cases) {
    const { values, rules, layout, unread, yaml } = draftFor(input, constraints);
    const got = { ...values, layout, rules };
    const wanted = { rules: [], ...expected };
    const picked = Object.keys(wanted).map((key) => [key, got[key as "rules"]]);
    assert.deepEqual([Object.fromEntries(picked), unread], [wanted, []], `${constraints}`);
    if (!yaml.includes("?")) formatIn(yaml);
  }
}

const list = (rest: string) => ({ A: `{ rows: 1, columns: N, numbers: ${rest} }` });

Deno.test("chains become limits, and what is left of them rules", () => {
  assertAll([
    ["numbers", r`$1 \leq K \leq N \leq 2 \times 10^{5}$`, {
      N: "1..2*10^5",
      M: "?..?",
      K: "1..N",
    }],
    ["numbers", r`$0 \lt K \lt N \lt M \lt 100$`, { N: "2..98", M: "N+1..99", K: "1..N-1" }],
    ["numbers", r`$N-1 \le M \le \min(10^5, \dfrac{N(N-1)}2)$`, {
      M: "N-1..min(10^5, (N*(N-1))/2)",
    }],
    ["numbers", r`$1 ≦ N, M ≦ 1\,000\,000$`, { N: "1..1000000", M: "1..1000000" }],
    ["numbers", r`$1\le N\le 9, 0\le M\le 2N$`, { N: "1..9", M: "0..2*N" }],
    ["numbers", r`$1\le N\le M, N \ne K$`, { N: "1..?", M: "N..?", rules: ["N != K"] }],
    ["numbers", r`$1\le K\le N$, $|M| \le 1e9$`, { N: "1..?", M: "-1e9..1e9", K: "1..N" }],
    ["numbers", r`$(N, M) \ne (0, 1)$`, { rules: ["max(N-0, 0-N) + max(M-1, 1-M) >= 1"] }],
    ["numbers", r`$9 \ge K > 0$`, { K: "1..9" }],
    ["numbers", r`$|N|, \lvert M \rvert \le 50$`, { N: "-50..50", M: "-50..50" }],
    ["numbers", r`$NM \le 99$`, { N: "?..99", M: "?..99", rules: ["N*M <= 99"] }],
    ["numbers", r`$N - K \le 9$`, { N: "?..?", rules: ["N-K <= 9"] }],
    ["numbers", [r`$-9 \le N$`, r`$N + K \le 9$`], { K: "?..?", rules: ["N+K <= 9"] }],
    ["numbers", [r`$2 \le N \le 9$`, "$N$ is positive."], { N: "2..9" }],
    ["numbers", r`$K \le N^2$`, { K: "?..N*N" }],
    ["numbers", "$N + M = 5K$", { rules: ["N+M == 5*K"] }],
    ["numbers", "$K$ is an even integer between $2$ and $8$, inclusive.", {
      K: "2..8",
      rules: ["K%2 == 0"],
    }],
    ["numbers", "$N, M$ は $1$ 以上 $2^{60}$ 未満の整数", { N: "1..2^60-1", M: "1..2^60-1" }],
    ["numbers", "$K$ is $0$, $1$ or $2$.", { K: "0..2" }],
    ["numbers", ["All input values are integers.", "入力はすべて整数である。"], { K: "?..?" }],
    ["pairs", r`$1 \le u_i < v_i \le N$ $(1 \le i \le M)$`, {
      N: "1..9",
      u: "1..N-1",
      v: "u+1..N",
    }],
    ["parents", r`$1 \le P_i < i$`, { P: "{ rows: 1, columns: N-1, numbers: 1..(index+1)-1 }" }],
  ]);
});

Deno.test("order, distinct values, permutations and totals", () => {
  assertAll([
    ["list", r`$0 < A_1 < A_2 < \dots < A_N \le 50$`, list("1..50, sorted: rising")],
    ["list", r`$1 = A_1 < \dots < A_N \le 9$`, list("1..9, fixed: { 1 1: 1 }, sorted: rising")],
    ["list", "$A$ is a permutation of size $N$.", list("1..N, distinct: true")],
    ["list", r`$A_i \le A_{i+1}$ $(1 \le i < N)$`, list("?..?, sorted: not-falling")],
    ["list", "$A_i = 1, 2, 3$", list("1..3")],
    ["list", r`$A_i \le A_{i+1}$`, list("?..?, sorted: not-falling")],
    ["list", r`$A_i \neq A_j$ if $i \neq j$.`, list("?..?, distinct: true")],
    ["list", r`$A_1, \ldots, A_N$ は相異なる`, list("?..?, distinct: true")],
    ["list", r`$A$ is a permutation of $(1, 2, \dots, N)$.`, list("1..N, distinct: true")],
    ["list", r`$A$ は $(1, \dots, N)$ の順列`, list("1..N, distinct: true")],
    ["pairs", r`$i \ne j$ ならば $(u_i, v_i) \ne (u_j, v_j)$`, { rules: ["distinct(u, v)"] }],
    ["pairs", "All pairs $(u_i, v_i)$ are distinct.", { rules: ["distinct(u, v)"] }],
    ["lists", r`$x_{i,j} \ne x_{i,k}$`, {
      layout: "M|repeat M|  k x",
      x: "{ rows: 1, columns: k, numbers: ?..?, distinct: true }",
    }],
    ["lists", r`$\sum_{i=1}^{M} k_i \le 50$`, { rules: ["sum(k) <= 50"] }],
    ["tests", "The sum of $N$ over all test cases is at most $50$.", {
      layout: "T|repeat T|  N|  A",
      rules: ["sum(N) <= 50"],
    }],
    ["tests", "全てのテストケースに対する $N$ の総和は $50$ 以下", { rules: ["sum(N) <= 50"] }],
    ["words", r`The total length of $S_1, \dots, S_N$ is at most $50$.`, {
      rules: ["sum(length(S)) <= 50"],
    }],
  ]);
});

Deno.test("lengths and alphabets", () => {
  assertAll([
    ["word", "$S$ is a string of length $N$ consisting of `0` and `1`.", {
      S: '{ letters: "01", length: N }',
    }],
    ["word", [r`$2 \le |S| \le 99$`, "$S$ は数字のみからなる"], {
      S: "{ letters: [0..9], length: 2..99 }",
    }],
    ["letters", r`$2 \le |c| \le 5$`, { c: '{ letters: ?, length: "max(N, 2)..min(N, 5)" }' }],
    ["letters", "$c_i$ is `R` or `W`.", { c: '{ letters: "RW", length: N }' }],
    ["word", "$S_i$ is `0` or `1`.", { S: '{ letters: "01", length: 1..? }' }],
    ["words", "$S_i$ は英小文字からなる長さ $1$ 以上 $5$ 以下の文字列", {
      S: "{ letters: [a..z], length: 1..5 }",
    }],
    ["words", "$S_i$ consists of uppercase and lowercase English letters.", {
      S: "{ letters: [A..Z, a..z], length: 1..? }",
    }],
    ["rows", "$S_i$ is a string of length $W$ consisting of `#` and `.`.", {
      S: '{ rows: H, columns: W, cells: ".#" }',
    }],
    ["rows", "$S_i$ consists of `#` and `.`.", { S: '{ rows: H, columns: ?, cells: ".#" }' }],
    ["rows", "$|S_i| = H$", { S: "{ rows: H, columns: H, cells: ? }" }],
  ]);
});

Deno.test("cells of a grid", () => {
  const grid = (rest: string) => ({ C: `{ rows: H, columns: W, cells: ${rest} }` });
  assertAll([
    ["maze", "There is exactly one $(i, j)$ such that $C_{i,j} =$ `S`.", grid('".#", once: "S"')],
    [
      "maze",
      "There is at least one $(i, j)$ such that $C_{i,j} =$ `#`.",
      grid('".#S", count: { "#": 1..H*W }'),
    ],
    ["maze", "$C_{1,1}$ and $C_{H,W}$ are `.`.", grid('".#S", fixed: { 1 1: ".", H W: "." }')],
    ["maze", r`$(a, b) \ne (c, d)$`, { rules: ["max(a-c, c-a) + max(b-d, d-b) >= 1"] }],
    ["maze", [r`$(a, b) \ne (c, d)$`, "$C_{a,b} =$ `.`", "$C_{c,d}$ is not `#`."], {
      layout: "H W|C|ab cd",
      ab: '{ cell: C, on: "." }',
      cd: '{ cell: C, on: ".S", not: ab }',
    }],
  ]);
});

Deno.test("graphs and trees", () => {
  const [ends, rising] = [r`$1 \le u_i, v_i \le N$`, r`$1 \le u_i < v_i \le N$`];
  assertAll([
    ["tree", ["The given graph is a tree.", ends], {
      layout: "N|repeat N-1|  uv",
      graph: "{ vertices: N, tree: true }",
    }],
    ["pairs", [rising, "与えられるグラフは単純かつ連結"], {
      graph: "{ vertices: N, simple: true, connected: true }",
      uv: "{ edge: graph, order: rising }",
    }],
    ["pairs", [ends, r`$u_i \ne v_i$`, "The graph is connected."], {
      graph: "{ vertices: N, loops: false, connected: true }",
    }],
    ["pairs", [ends, "The graph has no self-loops or multi-edges."], {
      graph: "{ vertices: N, simple: true }",
    }],
  ]);
  const simple = "The graph is simple.";
  assert.deepEqual(draftFor("pairs", [ends, simple], "The roads are one-way.").unread, [simple]);
  const graphIn = (story: string) =>
    draftFor("pairs", [ends, "The graph is simple."], story).values.graph;
  assert.equal(
    graphIn("A directed weighted graph is given."),
    "{ vertices: N, directed: true, simple: true }",
  );
  assert.equal(
    graphIn("Make the bidirectional roads a directed graph."),
    "{ vertices: N, simple: true }",
  );
});

Deno.test("a way between any two towns makes the graph connected, unless roads are one-way", () => {
  const constraints = [r`$1 \le u_i, v_i \le N$`, "One can travel between any two towns by road."];
  assert.equal(draftFor("pairs", constraints).values.graph, "{ vertices: N, connected: true }");
  assert.deepEqual(draftFor("pairs", constraints, "Roads are one-way.").unread, [constraints[1]]);
});

Deno.test("kinds of query", () => {
  assertAll([
    ["queries", r`$1 \le x, y \le 9$`, {
      layout: 'Q|repeat Q|  one of|    "1" x y|    "2" x2',
      y: "1..9",
      x2: "1..9",
    }],
    ["queries", r`In queries of the second type, $1 \le x \le 9$.`, { x: "?..?", x2: "1..9" }],
    ["queries", r`$1$ 種類目のクエリにおいて、$1 \le x \le 9$`, { x: "1..9", x2: "?..?" }],
    ["queries", "There is at least one query of type $2$.", { rules: ['count("2") >= 1'] }],
  ]);
});

Deno.test("a constraint that is not wholly understood, or that a file cannot say, changes nothing", () => {
  const cases: [Case[0], string][] = [
    ["numbers", "$N$ is a prime between $2$ and $9$."],
    ["numbers", r`If $N = 4$, then $1 \le M \le 9$.`],
    ["numbers", r`$K = 2$ or $1 \le K \le N$.`],
    ["numbers", "$K$ is not odd."],
    ["numbers", r`$N / 3 \le K$`],
    ["numbers", r`$1 \le N \le 10^{100}$`],
    ["numbers", r`$1 \le Z \le 9$`],
    ["numbers", "$N$ and $M$ are distinct."],
    ["numbers", "$K$ is in $N$."],
    ["numbers", r`$M \le 9$ for $N \le 5$`],
    ["numbers", r`$1 \le N \le 9$ (that is, $N$ is small)`],
    ["numbers", r`$N / 3 \le M + K$`],
    ["numbers", `$N$ is${" an".repeat(200)} integer at most $9$.`],
    ["reals", "$0 < x$"],
    ["list", "$A$ has at most $5$ elements."],
    ["list", "$A$ has $3$ distinct integers."],
    ["words", "The characters of $S_i$ are distinct."],
    ["words", r`$S_{i,j} \ne S_{i,k}$`],
    ["table", r`$A_{1,j} < \dots < A_{N,j}$`],
    ["table", "$A_{i,j}$ is $1$, $2$ or $4$."],
    ["pairs", r`$u_1 \le \dots \le u_M \le v_1 \le \dots \le v_M$`],
    ["pairs", r`$(u_i, v_i) \ne (v_j, u_j)$`],
    ["tests", "The sum of $N$ in each test case is at most $9$."],
    ["kinds", r`$x + y \le 20$`],
    ["list", r`$\sum A_i \le 50$`],
    ["list", r`$A_i \le i$ $(1 \le i \le 2)$`],
    ["list", r`$A_i \le 5$ $(2 \le i \le N)$`],
    ["list", r`$A_i \le 5$ $(1 \le i < N)$`],
    ["pairs", r`$u_i \le 5$ $(1 \le i \le N)$`],
    ["list", r`$A_i \le 5$ for each $i = 1, 2, \ldots, 2N$`],
    ["list", r`$A_1 < A_2 < \dots < A_{N-1}$`],
    ["list", r`$A_2, \dots, A_N$ are distinct.`],
    ["table", r`$1 \le A_{i,j}$ $(i \ne j)$`],
    ["table", r`$A_{i,j} \le 5$ $(1 \le i < j \le N)$`],
    ["list", "$A_2 = 2$"],
    ["parents", "$P_1 = 1$"],
    ["list", r`$A_i \ne A_{i+1}$`],
    ["pairs", r`$u_i \ne v_j$`],
    ["pairs", "The graph is strongly connected."],
    ["pairs", "The graph is not a tree."],
    ["lists", "All $x_{i,j}$ are distinct."],
    ["word", "The first character of $S$ is `1`."],
    ["words", "$S_i$ is a palindrome consisting of lowercase English letters."],
    ["rows", r`$1 \le |S_i| \le W$`],
    ["queries", r`In queries of the third type, $1 \le x \le 9$.`],
  ];
  for (const [input, text] of cases) {
    const { unread, yaml, why } = draftFor(input, text);
    assert.deepEqual([unread, why, yaml], [[text], [undefined], draftFor(input, []).yaml]);
  }
});

Deno.test("a constraint that a sample breaks is named", () => {
  const { unread, why, values } = draftFor("list", [r`$1 \le A_i \le 2$`, "$A_i$ are distinct."]);
  assert.deepEqual([unread, values.A], [[r`$1 \le A_i \le 2$`], list("?..?, distinct: true").A]);
  assert.match(why[0]!, /^1\.in breaks it.*: line 2, column 5: .*from 1 to 2.*"3"/);
});

Deno.test("the input section names the parts, and breaks the samples' ties", () => {
  const cases: [format: string, sample: string, layout: string, more?: object][] = [
    [r`N M|A_1 \dots A_M`, "2 2|5 6", "N M|A", { A: "{ rows: 1, columns: M, numbers: ?..? }" }],
    [r`N M|A_0 \dots A_{N-1}`, "2 2|5 6", "N M|A", list("?..?")],
    ["N M|x_1 x_2", "2 2|5 6", "N M|x_1 x_2"],
    [r`W H|S_{11} \dots S_{1W}|:|S_{H1} \dots S_{HW}`, "2 2|.#|..", "W H|S", {
      S: "{ rows: H, columns: W, cells: ? }",
    }],
    [r`N|X_{1,1} X_{1,2}|\vdots|X_{N,1} X_{N,2}`, "2|5 6|7 8", "N|repeat N|  X_1 X_2"],
    [r`Q|query_1|\vdots|query_Q|1 x|2 y`, "2|1 6|2 8", 'Q|repeat Q|  one of|    "1" x|    "2" y'],
    ["T' K", "ab 2", "T_prime K"],
  ];
  for (const [format, sample, layout, values = {}] of cases) {
    assert.partialDeepStrictEqual(drafted(markdown(format, [], [sample])), { layout, values });
    assert.deepEqual(drafted(markdown(format, [], [sample])).unread, [], format);
  }
});

Deno.test("a layout that the input section does not bear out is left to the user", () => {
  for (
    const [format, sample] of [[r`N|A_1 \dots A_{2^N}`, "1|5 6"], [
      r`Q|query_1|\vdots|query_Q|1 x|2`,
      "1|1 6",
    ]]
  ) {
    assert.match(
      `${drafted(markdown(format, [], [sample])).why}`,
      /^the layout is from the samples/,
    );
  }
});
