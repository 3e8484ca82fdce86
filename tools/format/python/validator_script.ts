/** The Python of the exported validator: a second reader of formats, which a test holds to the first. */

export const HEAD = `#!/usr/bin/env python3
# Written by gridproof. Exits with 42 if standard input keeps to the format, and otherwise with 43.
# An argument such as subtask1 narrows the limits.
import json
import re
import sys

`;

export const BODY = String
  .raw`FORMAT = FORMATS[next((word for word in sys.argv[1:] if word in FORMATS), "")]
VALUES = FORMAT["values"]
FORMULAS = {bound: eval("lambda: " + code) for bound, code in FORMAT["formulas"].items()}
NUMBER = re.compile(r"0|-?[1-9][0-9]{0,49}")
text = sys.stdin.buffer.read().decode("latin-1").split("\n")
line_number = 0
# The values in scope, and the totals so far.
known = {}
# For each grid that is still to come, the cells on it.
waiting = {}
# For each repeat that is under way, what its distinct values have been.
rounds = []


def need(holds, rule):
    if not holds:
        print("line %d: expected %s" % (line_number, ascii(rule)[1:-1]), file=sys.stderr)
        sys.exit(43)


def next_line():
    global line_number
    line_number += 1
    need(line_number < len(text), "another line, with a line break at its end")
    return text[line_number - 1]


def next_words():
    line = next_line()
    return line.split(" ") if line else []


def to_numbers(words, count):
    need(len(words) == count and all(map(NUMBER.fullmatch, words)), "%d whole number(s), with no leading 0" % count)
    return list(map(int, words))


def work(bound):
    try:
        return FORMULAS[str(bound)]()
    except ZeroDivisionError:
        need(False, "no division by zero")


def count(bound):
    need(work(bound) >= 0, "no negative size")
    return work(bound)


def within(limits, found, name):
    low, high = work(limits["min"]), work(limits["max"])
    if found and not low <= min(found) <= max(found) <= high:
        need(False, "%s from %d to %d" % (name, low, high))


def first_time(name, item, seen):
    need((name, item) not in seen, name + " to differ from its earlier times")
    seen.add((name, item))


def demands(value, height, width, item_of):
    """Gives a function from a row to what must stand in it, by column."""
    fixed = []
    for entry in value.get("fixed", []):
        row, column = (None if entry[key] == "*" else work(entry[key]) for key in ("row", "column"))
        need((row is None or 1 <= row <= height) and (column is None or 1 <= column <= width), "the fixed cells within the grid")
        fixed.append((row, column, item_of(entry.get("symbol", entry.get("number")))))
    border, diagonal = (item_of(value[key]) if key in value else None for key in ("border", "diagonal"))

    def in_row(row):
        ring, own = {}, {}
        if border is not None and width:
            ring = dict.fromkeys(range(1, width + 1) if row in (1, height) else (1, width), border)
        if diagonal is not None and row <= width:
            ring[row] = diagonal
        for fixed_row, fixed_column, item in fixed:
            if fixed_row in (None, row):
                for column in [fixed_column] if fixed_column else range(1, width + 1):
                    need(own.setdefault(column, item) == item, "one thing fixed at a cell")
        return {**ring, **own}

    return in_row


def free_cells(cells, demanded):
    need(all(cells[column - 1] == item for column, item in demanded.items()), "the border, the diagonal and the fixed cells")
    return [cell for column, cell in enumerate(cells, 1) if column not in demanded] if demanded else cells


def read_symbols(name, value, height, width):
    allowed = set(value["cells"] + value.get("once", "")).union(value.get("count", ""))
    in_row = demands(value, height, width, str)
    rows = []
    for row in range(1, height + 1):
        line = next_line()
        cells = line[::2] if value.get("spaced") else line
        need(len(cells) == width and (cells is line or line == " ".join(cells)), "%d symbols" % width)
        need(allowed.issuperset(free_cells(cells, in_row(row))), "only the symbols of " + name)
        rows.append(cells)
    for symbol in value.get("once", ""):
        need(sum(row.count(symbol) for row in rows) == 1, "exactly one " + symbol)
    for symbol, limits in value.get("count", {}).items():
        within(limits, [sum(row.count(symbol) for row in rows)], "the number of " + symbol)
    need("connected" not in value or is_connected(value, rows, width), name + " to be connected")
    return rows


def is_connected(value, rows, width):
    cells = "".join(row + " " for row in rows)
    wall, named = value["cells"][1], value["connected"]
    floor = set(cells) - {wall, " "}
    targets = floor if named is True else set(named)
    passable = targets if wall in targets else floor
    unseen = [cell in passable for cell in cells] + [False] * (width + 1)
    ends = [at for at, cell in enumerate(cells) if cell in targets]
    reached = ends[:1]
    for at in reached:
        for other in (at, at - 1, at + 1, at - width - 1, at + width + 1):
            if unseen[other]:
                unseen[other] = False
                reached.append(other)
    return not any(unseen[at] for at in ends)


def read_numbers(name, value, height, width):
    in_row = demands(value, height, width, work)
    need(work(value["min"]) <= work(value["max"]) or not height * width, "a range for " + name)
    total, seen = 0, set()
    for row in range(1, height + 1):
        found = to_numbers(next_words(), width)
        within(value, free_cells(found, in_row(row)), name)
        total += sum(found)
        if value.get("distinct") == "rows":
            need(len(set(found)) == width, "no number twice in a row of " + name)
        elif "distinct" in value:
            seen.update(found)
            need(len(seen) == row * width, "no number twice in " + name)
    if "sum" in value:
        within(value["sum"], [total], "the sum of " + name)


def read_grid(name, value):
    height, width = count(value["rows"]), count(value["columns"])
    read_rows = {"symbols": read_symbols, "numbers": read_numbers}.get(value["kind"])
    known[name] = height, width, read_rows and read_rows(name, value, height, width)
    for cell in waiting.pop(name, []):
        check_cell(*cell)


def check_cell(name, row, column):
    value = VALUES[name]
    height, width, rows = known[value["grid"]]
    need(1 <= row <= height and 1 <= column <= width, name + " within its grid")
    need("on" not in value or rows[row - 1][column - 1] in value["on"], name + " on a symbol that it may stand on")


def read_cell(name, value, words):
    printed = to_numbers(words, 2)
    need(all(printed != list(map(work, place)) for place in value.get("notAt", [])), name + " anywhere else")
    cell = tuple(number + 1 - value.get("from", 1) for number in printed)
    known[name] = cell = cell[::-1] if value.get("columnFirst") else cell
    need(all(known[other] != cell for other in value.get("not", [])), name + " apart from the other cells")
    if value["grid"] in known:
        check_cell(name, *cell)
    else:
        waiting.setdefault(value["grid"], []).append((name,) + cell)


def read_line(names):
    if "rows" in VALUES[names[0]]:
        return read_grid(names[0], VALUES[names[0]])
    words = next_line().split(" ")
    for name in names:
        value = VALUES[name]
        length = 2 if value["kind"] == "cell" else 1
        own, words = words[:length], words[length:]
        need(len(own) == length, name)
        if value["kind"] == "cell":
            read_cell(name, value, own)
        elif value["kind"] == "integer":
            known[name], = to_numbers(own, 1)
            within(value, [known[name]], name)
        elif value["kind"] == "word":
            need(set(value["letters"]).issuperset(own[0]), "only the letters of " + name)
            need(own[0] or value.get("mayBeEmpty"), name)
            within(value, [len(own[0])], "the length of " + name)
        else:
            need(own[0] == value["text"], name)
        if value.get("distinct"):
            first_time(name, known[name], rounds[-1])
        finish(name)
    need(not words, "the end of the line")


def finish(name):
    for total in FORMAT["totals"]:
        if total["after"] == name:
            known[total["name"]] += work(total["term"])
    for rule in FORMAT["rules"]:
        if rule["after"] == name:
            need(all(work(low) <= work(high) for low, high in rule["needs"]), rule["text"])


def read_repeat(repeat):
    rounds.append(set())
    if "until" in repeat:
        limits, times = {"min": repeat.get("least", 0), "max": repeat["repeat"]}, 0
        while text[line_number] != repeat["until"] or not repeat["until"] and line_number < len(text) - 1:
            times += 1
            need(times <= work(limits["max"]), "the end of the repeat")
            read(repeat["lines"])
        within(limits, [times], "the times of the repeat")
        if repeat["until"]:
            next_line()
    else:
        for _ in range(count(repeat["repeat"])):
            read(repeat["lines"])
    rounds.pop()


def read_choice(choice):
    first = text[line_number].split(" ")[0]
    chosen = [names for names in choice["oneOf"] if VALUES[names[0]]["text"] == first]
    need(chosen, "one of " + " ".join(names[0] for names in choice["oneOf"]) + " on the next line")
    read(chosen)


def read(lines):
    for line in lines:
        if isinstance(line, list):
            read_line(line)
            continue
        known.update((total["name"], 0) for total in FORMAT["totals"] if total["start"] == line["as"])
        (read_repeat if "repeat" in line else read_choice)(line)
        finish(line["as"])
    for line in lines:
        for name in line if isinstance(line, list) else []:
            known.pop(name, None)


read(FORMAT["lines"])
need(text[line_number:] == [""], "the end of the input")
sys.exit(42)
`;
