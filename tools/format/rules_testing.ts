import { formatOf } from "./testing.ts";

/** Formats with some inputs each. `valid` has a 1 for each input that keeps the rules, and a 0 for the others. */
export function ruleExamples() {
  const board = "b: { rows: 2, columns: 3 }\nc: { cell: b, not: 2 0, from: 0, order: column row }";
  const grid = (connected: string) =>
    `g: { rows: 2, columns: 3, cells: ".#SG", connected: "${connected}" }`;
  const boards = ["S#.\n.G#", "S#G\n...", "S#G\n.#.", "S#.\n#G."];
  const pairs = ["1 2", "2 2", "2 1"];
  return ([
    ...Object.entries({
      "<": "100",
      "<=": "110",
      "==": "010",
      "!=": "101",
      ">=": "011",
      ">": "001",
    })
      .map(([sign, valid]) => ["a b", "a: 1..2\nb: 1..2", `a ${sign} b`, pairs, valid] as const),
    ["repeat 2\n  x", "x: -9..9", "sum(x) <= 3", ["9\n-6", "9\n-5"], "10"],
    ["repeat 2\n  N\n  repeat 2\n    k", "N: 1..9\nk: 1..9", "sum(k) <= N", [
      "3\n1\n2\n3\n2\n1",
      "3\n1\n2\n3\n2\n2",
    ], "10"],
    ["g", "g: { rows: 3, columns: 2, numbers: 1..9, diagonal: 0, fixed: { 1 1: 5 } }", "[]", [
      "5 1\n1 0\n1 1",
      "5 1\n1 1\n1 1",
      "5 1\n0 0\n1 1",
    ], "100"],
    ["c", board, "[]", ["2 0", "0 1", "2 1"], "011"],
    ["N w", "N: 0..1\nw: { letters: a, length: N }", "[]", ["1 a", "0 ", "0"], "100"],
    ["N\nw", "N: 0..1\nw: { letters: a, length: N }", "[]", ["0\n", "0", "0\na"], "100"],
    ["g", grid("SG"), "[]", boards, "1100"],
    ["g", grid("true"), "[]", boards, "0100"],
    ["g", grid("#"), "[]", boards, "0110"],
  ] as const).map(([input, values, rules, texts, valid]) => ({
    format: formatOf(input, values, `rules: ${rules}`),
    texts: texts.map((text) => `${text}\n`),
    valid,
    about: `${values} ${rules}`,
  }));
}
