/** Random problem files, for property tests. */
import type { Random } from "@gridproof/grid-core/kit";

interface Scope {
  integers: string[];
  grids: { name: string; on: string; cells: string[]; depth: number }[];
  words: string[];
  graphs: string[];
  depth: number;
  isRepeated: boolean;
}

const SORTED = ["rising", "not-falling", "falling", "not-rising"].map((order) =>
  `sorted: ${order}`
);

/** A problem file with some of everything, and small limits. Some allow no input at all. */
export function randomFile(random: Random): string {
  const [input, values, rules]: string[][] = [[], [], []];
  const one = <Item>(...items: Item[]) => random.pick(items);
  const chance = (share: number) => random.fraction() < share;
  const some = (share: number, ...texts: string[]) => chance(share) ? [one(...texts)] : [];
  let names = 0;
  const add = (stem: string, value: string) => {
    values.push(`  ${stem}${++names}: ${value}`);
    return `${stem}${names}`;
  };
  const map = (...keys: string[]) => `{ ${keys.join(", ")} }`;
  const known = ({ integers }: Scope) =>
    integers.length > 0 && chance(0.9) ? one(...integers) : `${random.between(1, 4)}`;
  const formula = (scope: Scope) => {
    const [a, b] = [known(scope), known(scope)];
    return one(
      a,
      a,
      `${a}+${b}`,
      `${a}*${b}`,
      `2*${a}+1`,
      `12/${a}`,
      `max(${a}, ${b})`,
      `min(${a}, 3)`,
      `${a}%3+2`,
      ...scope.words.map((word) => `length(${word})`),
      ...scope.isRepeated ? ["index"] : [],
    );
  };

  const integer = (scope: Scope, isSize = true) => {
    const range = one(
      `${one(0, 1, 1, 2)}..${one(4, 6, 9)}`,
      `1..${one(3, 7)}`,
      `${one(0, 1)}..min(9, ${formula(scope)})`,
      `${known(scope)}${one("", "+1")}..9`,
      ...isSize ? ["3"] : ["-1e18..1e18", "-9..-2"],
    );
    const keys = scope.isRepeated ? some(0.3, "distinct: true", "distinct: true", ...SORTED) : [];
    const name = add("n", keys.length > 0 ? map(`range: "${range}"`, ...keys) : `"${range}"`);
    const other = known(scope);
    rules.push(
      ...some(
        0.2,
        `${name} % 2 == 1`,
        `${name} != ${other}`,
        `${name}*${other} <= 12`,
        `${name} + ${other} > 3`,
      ),
    );
    if (scope.isRepeated) {
      rules.push(
        ...some(
          0.2,
          `sum(${name}) <= 15`,
          `sum(${name}*${other}) < 40`,
          `sum(${name}) == 6`,
          `3 <= sum(${name}) <= 20`,
        ),
      );
    }
    if (!range.startsWith("-")) scope.integers.push(name);
    return name;
  };
  const cell = (scope: Scope) => {
    const grid = one(...scope.grids);
    const not = [...some(0.4, ...grid.cells, "1 1"), ...some(0.15, "2 1")];
    const name = add(
      "c",
      map(
        `cell: ${grid.name}`,
        ...grid.on ? some(0.5, `on: "${one(".", ".", "#", grid.on)}"`) : [],
        ...not.length > 0 ? [`not: [${not}]`] : [],
        ...scope.isRepeated && grid.depth < scope.depth ? some(0.5, "distinct: true") : [],
        ...some(0.2, "from: 0"),
        ...some(0.2, "order: column row"),
      ),
    );
    grid.cells.push(name);
    return name;
  };
  const word = (scope: Scope) => {
    const name = add(
      "w",
      map(
        one('letters: "U0\\\\"', "letters: [0..2, U]"),
        `length: "${one("1..5", known(scope), `1..${formula(scope)}`)}"`,
        ...scope.isRepeated ? some(0.3, "distinct: true") : [],
      ),
    );
    if (scope.isRepeated) rules.push(...some(0.2, `sum(length(${name})) <= 25`));
    scope.words.push(name);
    return name;
  };
  const pair = (scope: Scope) => {
    const most = known(scope), first = add("u", `1..${most}`);
    const second = add("v", `${one("1", `${first}+1`)}..${most}`);
    rules.push(...some(0.7, `distinct(${first}, ${second})`));
    return `${first} ${second}`;
  };
  const vertex = (scope: Scope) =>
    add(
      "s",
      map(
        `vertex: ${one(...scope.graphs)}`,
        ...some(0.3, "not: 1", `not: ${known(scope)}`),
        ...scope.isRepeated ? some(0.2, "distinct: true") : [],
      ),
    );
  const graph = (scope: Scope, indent: string) => {
    const vertices = add("N", one("1..9", "2..12", "0..5")), isTree = chance(0.3);
    const count = isTree ? `${vertices}-1` : add("M", one("0..20", `${vertices}-1..30`, "1..3"));
    const name = add(
      "G",
      map(
        `vertices: ${vertices}`,
        ...isTree
          ? ["tree: true"]
          : ["simple", "connected", "acyclic"].flatMap((key) => some(0.4, `${key}: true`)),
        ...some(0.5, "directed: true"),
        ...some(0.2, "loops: true", "loops: false"),
        ...some(0.3, "from: 0"),
      ),
    );
    scope.graphs.push(name);
    scope.integers.push(vertices);
    const isCounted = isTree || chance(0.8);
    input.push(
      indent +
        [vertices, ...isTree ? [] : [count], ...some(0.5, "").map(() => vertex(scope))].join(" "),
      `${indent}repeat ${isCounted ? count : '0..12 until "end"'}`,
      `${indent}  ${add("e", map(`edge: ${name}`, ...some(0.3, "order: rising")))} ${
        chance(0.5) ? words(inner(scope, true)) : ""
      }`,
    );
  };
  const words = (scope: Scope) =>
    Array.from({ length: random.between(1, 3) }, () =>
      one(
        () => integer(scope),
        () => integer(scope, false),
        () => scope.grids.length > 0 ? cell(scope) : integer(scope),
        () => scope.grids.length > 0 ? cell(scope) : one('"to"', '"0"'),
        () => word(scope),
        () =>
          add(
            "k",
            map("words: [U, U0, 0]", ...scope.isRepeated ? some(0.3, "distinct: true") : []),
          ),
        () =>
          add(
            "d",
            map(
              `range: "${one("-0.5..1.2", `0 < x ≤ ${known(scope)}`)}"`,
              `decimals: ${one("1", "0..2", "1..3")}`,
              ...scope.isRepeated ? some(0.3, ...SORTED) : [],
            ),
          ),
        () =>
          add(
            "l",
            map(
              "rows: 1",
              `columns: "${formula(scope)}"`,
              ...one(["numbers: 1..index"], ["numbers: index-1..9"], [
                "numbers: 0..20",
                one(...SORTED),
              ], ["numbers: 0..1", "decimals: 1", "sum: 0..1.5"]),
            ),
          ),
        () => scope.isRepeated ? pair(scope) : integer(scope),
        () => scope.graphs.length > 0 ? vertex(scope) : integer(scope),
      )()).join(" ");

  const grid = (scope: Scope, indent: string) => {
    const [rows, columns] = [known(scope), known(scope)];
    const sides = [`rows: ${rows}`, `columns: ${columns}`];
    const fixed = (item: string) =>
      some(
        0.25,
        `fixed: { 1 1: ${item} }`,
        `fixed: { "* ${columns}": ${item} }`,
        `fixed: { "1 *": ${item}, ${rows} 1: ${item} }`,
      );
    const kind = one("symbols", "symbols", "numbers", "numbers", "board");
    const keys = kind === "board" ? [] : kind === "symbols"
      ? [
        'cells: ".#a"',
        ...some(0.5, "once: S", "once: SG"),
        ...some(
          0.5,
          "count: { P: 2 }",
          'count: { "#": 1..3, P: 0..9 }',
          `count: { ".": ${known(scope)} }`,
          `count: { "#": "${rows}*${columns}/2" }`,
        ),
        ...some(
          0.5,
          "connected: true",
          "connected: true",
          "connected: .a",
          'connected: "#"',
          "connected: S" + "a",
        ),
        ...some(0.15, 'border: "#"', 'border: "."'),
        ...some(0.1, "diagonal: x", 'diagonal: "."'),
        ...fixed(one('"."', '"#"', "x")),
        ...some(0.2, "spaced: true"),
        ...some(
          0.25,
          "where: { a: border }",
          'where: { "#": inside }',
          `where: { a: ["1 *", "* ${columns}"] }`,
        ),
        ...some(0.2, "pieces: { a: 0..2 }", 'pieces: { "#": 1 }', "pieces: { a: 2..9 }"),
        ...some(0.15, "symmetric: true", 'symmetric: { a: "#" }'),
      ]
      : [
        `numbers: "${one("0..9", `1..${rows}*${columns}`, "-1e18..1e18", "-3..90")}"`,
        ...some(0.4, "distinct: true", "distinct: rows"),
        ...some(0.4, "sum: 0..30", `sum: "2*${columns}"`, "sum: 20..1e19"),
        ...some(0.15, "border: 0"),
        ...some(0.15, "diagonal: 0"),
        ...fixed(one("1", "-7")),
        ...some(0.15, "symmetric: true", ...SORTED),
        ...some(0.15, "decimals: 2", "decimals: 0..1"),
      ];
    const name = add("g", map(...sides, ...keys));
    scope.grids.push({ name, on: kind === "symbols" ? "a." : "", cells: [], depth: scope.depth });
    if (kind === "board") return;
    // A cell may come before its grid.
    if (chance(0.2)) input.push(indent + cell({ ...scope, grids: scope.grids.slice(-1) }));
    input.push(indent + name);
  };

  const inner = (scope: Scope, isRepeat: boolean): Scope => ({
    integers: [...scope.integers],
    words: [...scope.words],
    graphs: [...scope.graphs],
    grids: scope.grids.map((grid) => ({ ...grid, cells: [...grid.cells] })),
    depth: scope.depth + +isRepeat,
    isRepeated: scope.isRepeated || isRepeat,
  });
  const block = (scope: Scope, indent: string, length: number) => {
    input.push(indent + (scope.depth === 0 ? `${integer(scope)} ${integer(scope)}` : words(scope)));
    for (let at = 1; at <= length; at++) {
      const kind = one(
        "words",
        "grid",
        "grid",
        "repeat",
        "repeat",
        "choice",
        "graph",
        "graph",
        ...some(0.3, "blank"),
      );
      if (kind === "grid") grid(scope, indent);
      else if (kind === "graph") graph(scope, indent);
      else if (kind === "blank") input.push(`${indent}""`);
      else if (kind === "choice") {
        const key = `"K${++names}"`;
        input.push(
          `${indent}one of`,
          `${indent}  ${key}`,
          `${indent}  "1" ${words(inner(scope, false))}`,
        );
        if (scope.isRepeated) input.push(`${indent}  "BACK" ${add("x", `1..count(${key})`)}`);
        if (scope.isRepeated) rules.push(...some(0.4, `count(${key}) >= 1`, `count(${key}) <= 2`));
      } else if (kind === "repeat" && scope.depth < 2) {
        const ending = one(
          "0",
          "1 1",
          '"end"',
          ...scope.depth === 0 && at === length ? ["end", "end"] : [],
        );
        input.push(
          `${indent}repeat ${chance(0.6) ? known(scope) : `${one(0, 1)}..4 until ${ending}`}`,
        );
        block(inner(scope, true), `${indent}  `, random.between(0, 2));
      } else input.push(indent + words(scope));
    }
  };
  block(
    { integers: [], words: [], graphs: [], grids: [], depth: 0, isRepeated: false },
    "  ",
    random.between(1, 3),
  );
  const subtasks = "subtasks:\n  - { points: 40, rules: [n1 + n2 <= 9] }\n  - { points: 60 }";
  return [
    "input: |",
    ...input,
    "values:",
    ...values,
    `rules: ${JSON.stringify(rules)}`,
    subtasks,
    "",
  ].join("\n");
}
