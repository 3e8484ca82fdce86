/** What a constraint says of a grid's cells or of a graph. Two integers then become a cell or an edge. */
import { type Keys, quoted, type Sheet, type Value, valueOf } from "../sheet.ts";
import { addOnce, MENTION, need, type Reading, subscriptsOf, symbolsIn } from "./reading.ts";

/** Takes symbols out of the only grid's `cells`. */
export function once({ sheet }: Reading, ...lists: string[]): void {
  const [grid, another] = sheet.values.filter(({ kind }) => kind === "symbols");
  need(grid && !another);
  const { keys } = grid;
  for (const symbol of symbolsIn(lists.join())) {
    const cells = `${keys.cells}`.replace(/(?<=")[^"]*(?=")/, (text) => text.replace(symbol, ""));
    need(cells !== keys.cells);
    [keys.cells, keys.once] = [cells, quoted(`${keys.once ?? ""}`.slice(1, -1) + symbol)];
  }
}

export function atLeastOnce({ subjects, valuesOf }: Reading, symbol: string): void {
  for (const { kind, keys } of subjects().flatMap(valuesOf)) {
    need(kind === "symbols" && !keys.count);
    keys.count = `{ ${quoted(symbolsIn(symbol))}: 1..${keys.rows}*${keys.columns} }`;
  }
}

/** `words` has a symbol, and perhaps a "not". */
export function holds(reading: Reading, mentions: string, ...words: string[]): void {
  const symbol = symbolsIn(words.find((word) => !/not|ない/.test(word))!);
  for (const one of mentions.match(MENTION)!) placeHolds(reading, one, symbol, words.length > 1);
}

/** The place is a corner of a grid, or a cell that the input gives. */
function placeHolds(reading: Reading, mention: string, symbol: string, isNot: boolean): void {
  const [grid] = reading.valuesOf(mention.replace(/\[.*\]/, "")), place = subscriptsOf(mention);
  need(grid?.kind === "symbols");
  const { rows, columns, cells, once = "", fixed } = grid.keys;
  if (!isNot && place.every((side, at) => side === "1" || side === [rows, columns][at])) {
    const others = fixed ? `${fixed}`.replace(/ \}$/, ",") : "{";
    grid.keys.fixed = `${others} ${place.join(" ")}: ${quoted(symbol)} }`;
    return;
  }
  const pair = place.join(";").split(/;|(?<=_.)(?=.)/)
    .flatMap((name) => reading.valuesOf(`‹${name.replace(/_(.*)/, "[$1]")}›`));
  need(`${pair.map(({ low, high }) => `${low}..${high}`)}` === `1..${rows},1..${columns}`);
  need(!isNot || /^"[^"\\]*"$/.test(`${cells}`));
  const on = isNot ? `${cells}${once}`.replaceAll('"', "").replace(symbol, "") : symbol;
  const distinct = tookRule(reading.sheet, `distinct(${pair[0].name}, ${pair[1].name})`);
  join(reading.sheet, pair, { cell: grid.name, on: quoted(on), distinct });
}

/** Two pairs differ. */
export function differ({ sheet, valuesOf }: Reading, ...mentions: string[]): void {
  const [one, other] = [mentions.slice(0, 2), mentions.slice(2)]
    .map((pair) => sheet.values.find(({ name }) => name === pairName(pair)));
  if (one && other && !other.keys.not) return void (other.keys.not = one.name);
  const [a, b, c, d, more] = mentions.flatMap((one) =>
    /^\d/.test(one) ? one : valuesOf(one).map(({ name }) => name)
  );
  need(d && !more);
  addOnce(sheet.rules, `max(${a}-${c}, ${c}-${a}) + max(${b}-${d}, ${d}-${b}) >= 1`);
}

/** Gives keys to the graph. Its edges are the first repeated pair of integers from 1 to N. */
export function graph({ sheet, text, story, variableOf }: Reading, keys: Keys): void {
  const { values } = sheet;
  const isTwoWay = /undirected|bidirectional|無向|双方向|无向/.test(story);
  const directed = !isTwoWay && /\bdirected (\w+ ){0,3}(graph|edge)|有向/.test(story);
  if (/\bdirected|one-way|有向|一方通行|一方向/.test(story)) {
    // To travel on one-way roads takes more than `connected`, and "simple" depends on directions.
    need(!/travel|行き来/.test(text) && (!keys.simple || directed || isTwoWay));
  }
  if (!values.some(({ keys }) => keys.vertices)) {
    const at = values.findIndex((u, at) => {
      const v = values[at + 1], last = `${v?.high}`;
      const ranges = `${u.low}..${u.high} ${v?.low}..${last}`;
      return u.kind === "number" && variableOf(u).spans.length > 0 && /^[A-Za-z]\w*$/.test(last) &&
        [`1..${last} 1..${last}`, `1..${last}-1 ${u.name}+1..${last}`].includes(ranges);
    });
    need(at >= 0);
    const [u, v] = values.slice(at), isRising = `${v.low}` !== "1";
    const hasNoLoop = tookRule(sheet, `${u.name} != ${v.name}`);
    const simple = (hasNoLoop || isRising) && tookRule(sheet, `distinct(${u.name}, ${v.name})`);
    join(sheet, [u, v], { edge: "graph", order: isRising && "rising" });
    const own = { vertices: v.high[0], directed, simple, loops: hasNoLoop && "false" };
    values.splice(at, 0, { ...valueOf("place", own), name: "graph" });
  }
  const own = Object.assign(values.find(({ keys }) => keys.vertices)!.keys, keys);
  if (own.tree) own.directed = own.simple = false;
  if (own.tree || own.simple) own.loops = false;
}

/** Puts one name in the place of two integers that stand side by side. */
function join({ input, values }: Sheet, pair: Value[], keys: Keys): void {
  const names = pair.map(({ name }) => name), name = pairName(names);
  const both = new RegExp(`(?<!\\S)${names.join(" ")}(?!\\S)`);
  const at = input.findIndex((line) => both.test(line));
  need(
    at >= 0 && pair.every(({ kind, keys }) => kind === "number" && !keys.distinct && !keys.sorted),
  );
  input[at] = input[at].replace(both, name);
  values.splice(values.indexOf(pair[0]), 2, { ...valueOf("place", keys), name });
}

function pairName(names: string[]): string {
  return names.join("").replace(/[^A-Za-z\d]/g, "");
}

function tookRule({ rules }: Sheet, rule: string): boolean {
  return rules.includes(rule) && rules.splice(rules.indexOf(rule), 1).length > 0;
}
