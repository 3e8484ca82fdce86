import { stringify } from "yaml";
import { InputError } from "@gridproof/grid-core";
import { quote } from "@gridproof/grid-core/internal";
import { checkerOf, refuseUnfitChecker } from "./by_line.ts";
import { choose } from "./choose.ts";
import { answerText, type Exporter, type Files, idOf, numbered } from "./package.ts";

/** Unpacked it may be 100 MB. Text of digits packs to under half, which meets the cap of 50 MB too. */
const CAPS = { seconds: 360, bytes: 98e6 };

export const luogu: Exporter = {
  check: refuseUnfitChecker,
  files(material) {
    const { problem, limits, points, isScored, solutions, note } = material;
    const scored = solutions.find(({ claim }) => typeof claim === "number" && claim < 100);
    if (scored && !isScored) {
      const declared = `${quote(scored.name)} is declared to score ${scored.claim}`;
      throw new InputError(`${declared}, but on Luogu each case earns points; give --scored`);
    }
    if (!isScored && points.some((some) => some < 1 || !Number.isInteger(some))) {
      throw new InputError("on Luogu each subtask needs a whole number of points, 1 or more");
    }
    // Luogu adds up the cases' scores. One worth nothing would let a wrong solution reach 100.
    const slots = choose(material, {
      cases: Math.floor(CAPS.seconds / limits.seconds),
      bytes: CAPS.bytes,
      each: isScored ? undefined : points,
      why:
        `Luogu allows 100 MB and, in its contests, ${CAPS.seconds} s of time limits (--no-caps lifts both)` +
        (isScored ? "" : ", and each case needs a point (--scored lifts that)"),
    });
    note(
      isScored
        ? "each case carries its subtask's points. You MUST set every subtask to score by its minimum on the web page."
        : "each case earns its own share of the points, since config.yml cannot make a subtask all or nothing; see --scored.",
    );
    note("Luogu's zip holds no statement, author or licence; write those on the web page.");
    const checker = checkerOf(material);
    if (checker) note("the zip has a checker. You MUST give the problem the tag Special Judge.");

    const stem = idOf(problem.name).replace(/\d/g, "");
    const files: Files = checker ? { "checker.cpp": checker } : {};
    const config = slots.map((slot, at) => {
      const name = stem + numbered(at, slots.length);
      files[`${name}.in`] = slot.one.input;
      files[`${name}.out`] = answerText(slot.one);
      const peers = slots.filter(({ subtask }) => subtask === slot.subtask);
      const share = Math.floor((points[slot.subtask] + peers.indexOf(slot)) / peers.length);
      return [`${name}.in`, {
        timeLimit: Math.ceil(1000 * limits.seconds),
        memoryLimit: Math.ceil(1024 * limits.mebibytes),
        score: isScored ? points[slot.subtask] : share,
        subtaskId: slot.subtask,
      }];
    });
    return { "config.yml": stringify(Object.fromEntries(config)), ...files };
  },
};
