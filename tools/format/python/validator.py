#!/usr/bin/env python3
# Written by gridproof. Exits with 42 if standard input keeps to the format, and otherwise with 43.
# An argument such as subtask1 narrows the limits.
# Each kind of value brings a function read_KIND, and each property a check_KIND. They come last.
import collections
import json
import re
import sys

Grid = collections.namedtuple("Grid", "height width rows")
NUMBER = re.compile(r"0|-?[1-9][0-9]{0,49}")
DECIMAL = re.compile(r"(?!-0(?:\.0+)?$)(-?(?:0|[1-9][0-9]{0,49}))(?:\.([0-9]+))?")
text = sys.stdin.buffer.read().decode("latin-1").split("\n")
line_number = 0
# What is left of the current line.
words = []
# The values in scope, and the totals so far.
known = {}
# For each value that is still to come, the checks that wait for it.
waiting = {}
# For each repeat that is under way, its index, and what its values remember.
loops = []


def need(holds, rule):
    if not holds:
        print("line %d: expected %s" % (line_number, ascii(rule)[1:-1]), file=sys.stderr)
        sys.exit(43)


def next_line():
    global line_number
    line_number += 1
    need(line_number < len(text), "another line, with a line break at its end")
    return text[line_number - 1]


def take(count, name):
    taken = words[:count]
    del words[:count]
    need(len(taken) == count, name)
    return taken


def to_numbers(some, decimals=None):
    """A number with decimals counts in units of its last possible digit."""
    if not decimals:
        need(all(map(NUMBER.fullmatch, some)), "whole numbers, with no leading 0")
        return list(map(int, some))
    least, most = decimals
    found = [DECIMAL.fullmatch(word) for word in some]
    need(all(one and least <= len(one[2] or "") <= most for one in found), "%d to %d decimals" % (least, most))
    return [int(one[1] + (one[2] or "").ljust(most, "0")) for one in found]


def in_units(name, value):
    return "%s * 10^%d" % (name, value["decimals"][1]) if "decimals" in value else name


def work(formula):
    try:
        return FORMULAS[formula]()
    except ZeroDivisionError:
        need(False, "no division by zero")


def count(formula):
    need(work(formula) >= 0, "no negative size")
    return work(formula)


def within(limits, found, name):
    low, high = work(limits["min"]), work(limits["max"])
    if found and not low <= min(found) <= max(found) <= high:
        need(False, "%s from %d to %d" % (name, low, high))


def when_known(name, check):
    if name in known:
        check(known[name])
    else:
        waiting.setdefault(name, []).append(check)


def read_grid(value, read_row):
    """read_row gets the width, and a function that leaves out a row's fixed cells."""
    height, width = count(value["rows"]), count(value["columns"])
    fixed = next((one for one in value["properties"] if one["kind"] == "fixed"), None)

    def free_cells(cells):
        pins = fixed and pins_fixed(fixed, len(rows) + 1, height, width)
        return [cell for column, cell in enumerate(cells, 1) if column not in pins] if pins else cells

    rows = []
    for _ in range(height):
        rows.append(read_row(width, free_cells))
    return Grid(height, width, rows)


def read_line(names):
    if len(names) > 1:
        line = next_line()
        words[:] = line.split(" ") if line else []
    elif FORMAT["values"][names[0]]["layout"] == "words":
        words[:] = next_line().split(" ")
    for name in names:
        value = FORMAT["values"][name]
        data = globals()["read_" + value["kind"]](name, value)
        known[name] = len(data) if isinstance(data, str) else data
        for one in value["properties"]:
            globals()["check_" + one["kind"]](name, one, data)
        for check in waiting.pop(name, ()):
            check(data)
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
    until = repeat.get("until")
    least, most = (count(repeat["repeat"]),) * 2 if until is None else map(work, (repeat["least"], repeat["repeat"]))
    loop = {"index": 0}
    loops.append(loop)

    def goes_on():
        if until is None:
            return loop["index"] < most
        return text[line_number] != until or not until and line_number < len(text) - 1

    while goes_on():
        loop["index"] += 1
        need(loop["index"] <= most, "the end of the repeat")
        read(repeat["lines"])
    need(least <= loop["index"] <= most, "the repeat %d to %d times" % (least, most))
    if until:
        next_line()
    for name, value in FORMAT["values"].items():
        if value.get("repeat") == repeat["as"]:
            globals()["finish_" + value["kind"]](name, value)
    loops.pop()


def read_choice(choice):
    first = '"%s"' % text[line_number].split(" ")[0]
    chosen = [names for names in choice["oneOf"] if names[0] == first]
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


def validate(formats):
    global FORMAT, FORMULAS
    FORMAT = formats[next((word for word in sys.argv[1:] if word in formats), "")]
    FORMULAS = {formula: eval("lambda: " + code, globals()) for formula, code in FORMAT["formulas"].items()}
    read(FORMAT["lines"])
    need(text[line_number:] == [""], "the end of the input")
    sys.exit(42)
