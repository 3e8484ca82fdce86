import type { Grid } from "@gridproof/grid-core";
import { Deque, limitExplaining } from "@gridproof/grid-core/explain";
import { neighbourSteps } from "../solve.ts";
import { distancesTo } from "./distances.ts";
import { FREE, MAX_EXPLAINED_CELLS, WALL } from "../limits.ts";

const MOST_MOVES = 9;

/**
 * Best play from every position, by retrograde analysis. Unlike the solver it counts moves, and so
 * takes time and memory for each pair of free cells. Mice and cats are indices of cells.
 */
export class Strategy {
  /** For each cell, the fewest steps to the cheese with no cat about. */
  readonly steps: Int32Array;
  /** Staying comes first, so that it wins ties. */
  readonly #moves: number[];
  readonly #free: number[] = [];
  readonly #numberOfCell: Int32Array;
  /** By the numbers of the mouse's and the cat's cells: the turns to a win, or 0 for none. */
  readonly #turns: Int32Array;

  constructor(private grid: Grid, private cheese: number) {
    this.#moves = [0, ...neighbourSteps(grid)];
    this.#numberOfCell = Int32Array.from(grid.cells)
      .map((symbol, cell) => symbol === FREE ? this.#free.push(cell) - 1 : -1);
    const { length } = this.#free;
    limitExplaining(length, MAX_EXPLAINED_CELLS, { unit: "free cells" });
    this.steps = distancesTo(cheese, grid).steps;
    this.#turns = this.#countTurns();
  }

  /** The turns that a mouse to move needs against the most stubborn cat; Infinity if it loses. */
  turns(mouse: number, cat: number): number {
    if (mouse === this.cheese) return 0;
    const position = this.#numberOfCell[mouse] * this.#free.length + this.#numberOfCell[cat];
    return this.#turns[position] || Infinity;
  }

  /** The quickest way to win; failing that, the safe cell nearest the cheese. */
  mouseMove(mouse: number, cat: number): number {
    const replies = this.catMoves(cat);
    return best(this.mouseMoves(mouse, cat), (to) => [
      Math.max(...replies.map((reply) => this.turns(to, reply))),
      +replies.includes(to),
      this.steps[to],
    ]);
  }

  /** Holds the mouse off for ever, or else for longest, and keeps as close to it as that allows. */
  catMove(mouse: number, cat: number): number {
    const [mouseRow, mouseColumn] = this.grid.cell(mouse);
    return best(this.catMoves(cat), (to) => {
      const [row, column] = this.grid.cell(to);
      return [-this.turns(mouse, to), (row - mouseRow) ** 2 + (column - mouseColumn) ** 2];
    });
  }

  mouseMoves(mouse: number, cat: number): number[] {
    return this.#moves.map((move) => mouse + move).filter((to) =>
      this.grid.cells[to] !== WALL && to !== cat
    );
  }

  catMoves(cat: number): number[] {
    return this.#moves.map((move) => cat + move).filter((to) => this.grid.cells[to] === FREE);
  }

  /** Wins are found in order of length, so the last reply to be beaten is the most stubborn. */
  #countTurns(): Int32Array {
    const { length } = this.#free;
    const neighbours = new Int32Array(MOST_MOVES * length);
    const degrees = Uint8Array.from(this.#free, (cell, number) => {
      const around = this.catMoves(cell).map((to) => this.#numberOfCell[to]);
      neighbours.set(around, MOST_MOVES * number);
      return around.length;
    });
    const turns = new Int32Array(length * length);
    const beatenReplies = new Uint8Array(length * length);
    const found = new Deque();
    const win = (mouse: number, cat: number, after: number): void => {
      if (mouse === cat || turns[mouse * length + cat] !== 0) return;
      turns[mouse * length + cat] = after;
      found.pushBack(mouse << 16 | cat);
    };
    this.#free.forEach((cell, mouse) => {
      if (this.steps[cell] === 1) { for (let cat = 0; cat < length; cat++) win(mouse, cat, 1); }
    });
    while (found.size > 0) {
      const position = found.popFront();
      const mouse = position >> 16, cat = position & 0xffff;
      const after = turns[mouse * length + cat] + 1;
      for (let reply = 0; reply < degrees[cat]; reply++) {
        const catBefore = neighbours[MOST_MOVES * cat + reply];
        if (++beatenReplies[mouse * length + catBefore] < degrees[catBefore]) continue;
        for (let move = 0; move < degrees[mouse]; move++) {
          win(neighbours[MOST_MOVES * mouse + move], catBefore, after);
        }
      }
    }
    return turns;
  }
}

/** The first choice with the lowest costs, each cost breaking the ties of those before it. */
function best(choices: number[], costsOf: (choice: number) => number[]): number {
  return choices.map((choice) => ({ choice, costs: costsOf(choice) })).reduce((leader, rival) => {
    const differs = rival.costs.findIndex((cost, at) => cost !== leader.costs[at]);
    return differs >= 0 && rival.costs[differs] < leader.costs[differs] ? rival : leader;
  }).choice;
}
