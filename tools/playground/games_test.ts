import assert from "node:assert/strict";
import type { Cell } from "@gridproof/grid-core";
import { libraryOf, Random, sameCell, symbolAt } from "@gridproof/grid-core/kit";
import * as misholovac from "@gridproof/misholovac";
import { type Fields, write } from "../format/mod.ts";
import { remeasure } from "../format/walk/write.ts";
import { inputOf } from "../problem/input.ts";
import { PLAYABLE } from "./problems.ts";
import { work } from "./work.ts";

/** The first question of some small inputs, with the reference's answer. */
function* questions(name: string, count: number, maxSize: number) {
  const { format, solver, repeat } = PLAYABLE.get(name)!;
  const random = new Random(4);
  for (let at = 0; at < count; at++) {
    const whole = inputOf(
      { format },
      solver.write(
        random.pick(solver.families.filter(({ kind }) => kind !== "bulk")).make(
          random,
          random.between(3, maxSize),
        ),
      ),
    ) as Fields;
    const input = repeat
      ? { ...whole, [repeat.as]: (whole[repeat.as] as Fields[]).slice(0, 1) }
      : whole;
    remeasure(format, input);
    yield {
      shared: { problem: name, question: 0, text: write(format, input) },
      answer: solver.reference(libraryOf(solver).parse(write(format, input)))[0],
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

Deno.test("a mouse's move is green just if the reference says that it wins after every reply", () => {
  const problem = PLAYABLE.get("misholovac")!.solver;
  const counts = [0, 0];
  for (const { shared } of questions("misholovac", 60, 5)) {
    const input = misholovac.parse(shared.text);
    const [game] = libraryOf(problem).use(input, (board) => problem.game!(board, 0));
    const [{ scene, choices }, [{ cat }]] = [game.turn(0, []), input.pairs];
    const replies = [-1, 0, 1].flatMap((down) =>
      [-1, 0, 1].map((right): Cell => [cat[0] + down, cat[1] + right])
    ).filter((cell) => symbolAt(input.rows, cell) === ".");
    for (const mouse of choices) {
      const wins = symbolAt(input.rows, mouse) === "*" ||
        !replies.some((cat) => sameCell(cat, mouse)) &&
          !problem.reference!({ ...input, pairs: replies.map((cat) => ({ mouse, cat })) }).includes(
            0,
          );
      assert.equal(scene.region!.has(scene.grid.index(...mouse)), wins, shared.text);
      counts[+wins]++;
    }
  }
  assert.ok(Math.min(...counts) > 20, `${counts}`);
});

Deno.test("a mouse that can still win may wait, and one that cannot is told when play repeats", async () => {
  const titleAfterWaiting = async (text: string, cell: Cell) =>
    (await work.view({ problem: "misholovac", question: 0, text }, {
      play: { side: 0, chosen: [cell, cell] },
    })).title;
  assert.match(await titleAfterWaiting("1 5\n*..X.\n1\n1 3 1 5", [1, 3]), /^Round 3/);
  assert.match(
    await titleAfterWaiting("1 5\n*.X..\n1\n1 4 1 2", [1, 4]),
    /holds the mouse off: you lose/,
  );
});

Deno.test("each game says why it refuses a cell", async () => {
  const maze = "2 4\n*X..\n....\n1\n2 3 2 2";
  const map = "1\n4\n.*#.\n*#*#\n#.#*\n#.#.";
  const cases: [string, string, number, Cell[], Record<string, RegExp>][] = [
    ["bishop", "4\n1 1\n1 3\n....\n....\n..#.\n....", 0, [], {
      "1,1": /there already/,
      "1,2": /not on a diagonal/,
      "4,4": /pawn at \(3, 3\)/,
    }],
    ["misholovac", maze, 0, [], {
      "1,2": /a wall/,
      "2,2": /onto the cat/,
      "1,1": /more than one step/,
    }],
    ["misholovac", maze, 1, [], { "1,1": /never stand on the cheese/ }],
    ["portal", map, 0, [], {
      "1,1": /walking reach/,
      "1,2": /not a wall/,
      "2,2": /cannot be hit/,
      "0,1": /no new ground/,
    }],
    ["portal", "1\n5\n.*#.*\n**.**\n*****\n**#.*\n****.", 0, [[1, 3], [2, 3]], {
      "1,3": /the only wall/,
    }],
    ["portal", map, 0, [[1, 3]], { "2,2": /beside the orange portal/ }],
    ["portal", "1\n2\n..\n..", 0, [], { "1,2": /Choose the goal, \(2, 2\)/ }],
  ];
  for (const [problem, text, side, chosen, refusals] of cases) {
    const { turn } = await work.view({ problem, question: 0, text }, { play: { side, chosen } });
    for (const [cell, words] of Object.entries(refusals)) {
      assert.match(turn!.refusals[cell]!, words);
    }
  }
});

Deno.test("a game that is over before the first move makes up no refusals", async () => {
  const games = [["misholovac", "1 5\n*....\n1\n1 2 1 4"], ["bishop", "2\n1 1\n1 1\n..\n.."]];
  for (const [problem, text] of games) {
    const { turn } = await work.view({ problem, question: 0, text }, {
      play: { side: 1, chosen: [] },
    });
    assert.deepEqual([turn!.choices, turn!.refusals], [[], {}]);
  }
});

Deno.test("the cat's player starts from the cat, and is told the mouse's move", async () => {
  const shared = { problem: "misholovac", question: 0, text: "1 7\n*......\n1\n1 4 1 7" };
  const { turn, summary } = await work.view(shared, { play: { side: 1, chosen: [] } });
  assert.deepEqual(turn!.from, [1, 7]);
  assert.match(summary, /^The mouse steps to \(1, 3\)/);
});

Deno.test("portal ends on the goal, and shows only the last jump's portals", async () => {
  const shared = {
    problem: "portal",
    question: 0,
    text: "1\n5\n.#.#.\n####.\n####.\n####.\n####.",
  };
  const chosen: Cell[] = [[1, 2], [1, 3], [1, 4], [1, 5]];
  const near = await work.view(shared, { play: { side: 0, chosen } });
  assert.deepEqual([near.title, near.turn!.choices], ["2 jumps (4 portals) so far", [[5, 5]]]);
  const there = await work.view(shared, { play: { side: 0, chosen: [...chosen, [5, 5]] } });
  assert.equal(there.title, "Perfect: 2 jumps (4 portals)");
  assert.match(there.summary, /so the answer is 4\.$/);
  const aiming = await work.view(shared, { play: { side: 0, chosen: chosen.slice(0, 3) } });
  assert.deepEqual(aiming.pieces.map(({ cell }) => cell), [[1, 3], [5, 5], [1, 4], [0, 1]]);
  assert.deepEqual(aiming.turn!.hint, { cell: [1, 5], text: "From here the goal is 1 jump away." });
  assert.deepEqual(there.pieces.map(({ cell }) => cell), [[5, 5], [5, 5], [1, 4], [0, 3]]);
});
