import { termOf } from "@gridproof/grid-core/internal";
import { type Problem, subtasksOf } from "../problem/problem.ts";

/** The keys of a format that hold bounds. */
export const BOUND_KEYS: string[] = ["min", "max", "rows", "columns", "repeat", "row", "column"];

/** A Python program that holds an input to a problem's format, and needs nothing of gridproof. */
export function formatValidator(problem: Problem): string {
  const formats = Object.fromEntries([
    ["", problem.format],
    ...subtasksOf(problem).map(({ format }, at) => [`subtask${at + 1}`, format]),
  ]);
  const json = JSON.stringify(formats, function (key, value) {
    if (typeof value === "bigint") return { number: `${value}` };
    // A value's name may be any of those words too, but then it holds an object.
    const term = BOUND_KEYS.includes(key) && typeof value !== "object" ? termOf(value) : value;
    return typeof term === "bigint" ? { number: `${term}` } : term;
  });
  const literal = JSON.stringify(json).replace(
    /[^ -~]/gu,
    (character) => `\\U${character.codePointAt(0)!.toString(16).padStart(8, "0")}`,
  );
  return `${HEAD}FORMATS = json.loads(${literal})\n${BODY}`;
}

const HEAD = `#!/usr/bin/env python3
# Written by gridproof. Exits with 42 if standard input keeps to the format, and otherwise with 43.
# An argument such as subtask1 narrows the limits.
import json
import re
import sys

`;

const BODY = String
  .raw`FORMAT = FORMATS[next((word for word in sys.argv[1:] if word in FORMATS), "")]
VALUES = FORMAT["values"]
NUMBER = re.compile(r"0|-?[1-9][0-9]{0,49}")
text = sys.stdin.buffer.read().decode("latin-1").split("\n")
line_number = 0
known = {}
waiting = {}


def need(holds, rule):
    if not holds:
        print("line %d: expected %s" % (line_number, ascii(rule)[1:-1]), file=sys.stderr)
        sys.exit(43)


def next_line():
    global line_number
    line_number += 1
    need(line_number < len(text), "another line, with a line break at its end")
    return text[line_number - 1]


def numbers(count):
    line = next_line()
    words = line.split(" ") if line else []
    need(len(words) == count and all(map(NUMBER.fullmatch, words)), "%d numbers" % count)
    return list(map(int, words))


def work(term):
    if isinstance(term, str):
        return known[term]
    if "number" in term:
        return int(term["number"])
    left, right = work(term["left"]), work(term["right"])
    return {"+": left + right, "-": left - right, "*": left * right}[term["operator"]]


def count(term):
    need(work(term) >= 0, "no negative size")
    return work(term)


def within(name, found):
    low, high = work(VALUES[name]["min"]), work(VALUES[name]["max"])
    need(not found or low <= min(found) and max(found) <= high, "%s from %d to %d" % (name, low, high))


def read_symbols(name, value, height, width):
    free = set(value["cells"] + value.get("once", ""))
    fixed = {}
    for cell in value.get("fixed", []):
        row, column = work(cell["row"]), work(cell["column"])
        need(1 <= row <= height and 1 <= column <= width, "the fixed cells within " + name)
        need(fixed.setdefault(row, {}).setdefault(column, cell["symbol"]) == cell["symbol"], "one symbol a cell")
    rows = []
    for row in range(1, height + 1):
        line = next_line()
        cells = line[::2] if value.get("spaced") else line
        need(len(cells) == width and (cells is line or line == " ".join(cells)), "%d symbols" % width)
        demanded = {}
        if "border" in value and width:
            demanded = dict.fromkeys(range(1, width + 1) if row in (1, height) else (1, width), value["border"])
        demanded.update(fixed.get(row, {}))
        need(all(cells[column - 1] == symbol for column, symbol in demanded.items()), "the fixed symbols")
        others = [cell for column, cell in enumerate(cells, 1) if column not in demanded] if demanded else cells
        need(free.issuperset(others), "only the symbols of " + name)
        rows.append(cells)
    for symbol in value.get("once", ""):
        need(sum(row.count(symbol) for row in rows) == 1, "exactly one " + symbol)
    return rows


def check_cell(name, row, column):
    value = VALUES[name]
    rows = known[value["grid"]]
    need(1 <= row <= len(rows) and 1 <= column <= len(rows[0]), name + " within its grid")
    need("on" not in value or rows[row - 1][column - 1] in value["on"], name + " on a symbol that it may stand on")


def read_cell(name, value, found):
    cell = [found.pop(0) + 1 - value.get("from", 1) for _ in range(2)]
    known[name] = cell = cell[::-1] if value.get("columnFirst") else cell
    need(all(known[other] != cell for other in value.get("not", [])), name + " apart from the other cells")
    if value["grid"] in known:
        check_cell(name, *cell)
    else:
        waiting.setdefault(value["grid"], []).append([name] + cell)


def read_grid(name, value):
    height, width = count(value["rows"]), count(value["columns"])
    if value["kind"] == "symbols":
        known[name] = read_symbols(name, value, height, width)
    else:
        known[name] = []
        for _ in range(height):
            within(name, numbers(width))
            known[name].append(range(width))
    for cell in waiting.pop(name, []):
        check_cell(*cell)


def read(lines):
    for line in lines:
        if isinstance(line, dict):
            for _ in range(count(line["repeat"])):
                read(line["lines"])
        elif "rows" in VALUES[line[0]]:
            read_grid(line[0], VALUES[line[0]])
        else:
            found = numbers(sum(2 if VALUES[name]["kind"] == "cell" else 1 for name in line))
            for name in line:
                if VALUES[name]["kind"] == "cell":
                    read_cell(name, VALUES[name], found)
                else:
                    known[name] = found.pop(0)
                    within(name, [known[name]])
    for line in lines:
        for name in line if isinstance(line, list) else []:
            del known[name]


read(FORMAT["lines"])
need(text[line_number:] == [""], "the end of the input")
sys.exit(42)
`;
