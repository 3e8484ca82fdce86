import assert from "node:assert/strict";
import type { Cell } from "@gridproof/grid-core";
import { type Fields, write } from "@gridproof/grid-core/internal";
import { Random } from "@gridproof/grid-core/kit";
import { inputOf } from "../problem/input.ts";
import { PLAYABLE } from "./problems.ts";
import { questionsOf, Sketch } from "./sketch.ts";
import { work } from "./work.ts";

/** The first question of some small inputs, with the reference's answer. */
function* questions(name: string, count: number, maxSize: number) {
  const { families, format, reference } = PLAYABLE.get(name)!;
  const [random, repeat] = [new Random(4), questionsOf(format)];
  for (let at = 0; at < count; at++) {
    const whole = random.pick(families!.filter(({ kind }) => kind !== "bulk")).make(
      random,
      random.between(3, maxSize),
    ) as Fields;
    const input = repeat
      ? { ...whole, [repeat.as]: (whole[repeat.as] as Fields[]).slice(0, 1) }
      : whole;
    yield {
      shared: { problem: name, question: 0, text: write(format, input) },
      answer: reference!(input)[0] as number,
    };
  }
}

async function playOut(
  shared: Parameters<typeof work.view>[0],
  side: number,
  choose: (turn: { choices: Cell[]; hint: { cell?: Cell } }) => Cell | undefined,
) {
  for (const chosen: Cell[] = [];;) {
    const { turn, title } = await work.view(shared, { play: { side, chosen } });
    const next = turn?.choices.length && chosen.length < 40 && choose(turn);
    if (!next) return title;
    assert.ok(turn.choices.some((choice) => `${choice}` === `${next}`));
    chosen.push(next);
  }
}

Deno.test("following the hints takes just as many moves or jumps as the reference", async () => {
  for (const [name, maxSize, each] of [["bishop", 9, 1], ["portal", 6, 2]] as const) {
    for (
      const { shared, answer } of questions(name, 150, maxSize).filter(({ answer }) =>
        answer !== undefined
      )
    ) {
      const title = await playOut(shared, 0, ({ hint }) => hint.cell);
      assert.match(
        title,
        answer < 0 ? /so far/ : new RegExp(`^Perfect: ${answer / each} `),
        shared.text,
      );
    }
  }
});

Deno.test("the side that should win does so by the hints, and the other never does", async () => {
  const random = new Random(1);
  for (const { shared, answer } of questions("misholovac", 120, 6)) {
    const winner = answer === 1 ? 0 : 1;
    assert.match(await playOut(shared, winner, ({ hint }) => hint.cell), /you win/, shared.text);
    assert.doesNotMatch(
      await playOut(shared, 1 - winner, ({ choices }) => random.pick(choices)),
      /you win/,
      shared.text,
    );
  }
});

Deno.test("a sketch keeps its pieces on a smaller board, and refuses to break a rule", () => {
  const problem = PLAYABLE.get("misholovac")!;
  const sketch = () =>
    new Sketch(
      problem,
      inputOf(
        { format: problem.format, solver: problem },
        "3 3\n.X.\n...\n..*\n2\n1 1 3 1\n2 1 1 3\n",
      ),
      0,
    );
  const [small, walled] = [sketch(), sketch()];
  small.resize([2, 4]);
  assert.equal(small.toText(), "2 4\n....\n..*.\n2\n1 1 1 2\n2 1 1 3\n");
  walled.paint([2, 1], "X");
  assert.throws(() => walled.toText(), /the mouse on a free cell in pair 2/);
});
