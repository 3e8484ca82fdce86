/** What a statement says of time, memory and how outputs are judged. */
import { UNKNOWN } from "../../problem/file/unfinished.ts";
import type { Keys } from "../sheet.ts";
import type { Unread } from "./constraints.ts";
import { plainOf, sentencesOf } from "./plain.ts";
import type { Statement } from "./sections.ts";

const TIME =
  /(?:time limit(?: per test)?|時間制限|时间限制)[\s:*]*(\d+(?:\.\d+)?) *(m)?(?:illi)?[s秒]/i;
const MEMORY = /(?:memory limit(?: per test)?|メモリ制限|内存限制)[\s:*]*(\d+(?:\.\d+)?) *([KMG])/i;
const ERROR = /\berrors?\b|absolute difference from|誤差|误差/i;
const ANY_CASE = /case-insensitive|(?<!^)in any case|小文字[をは]区別(しない|せず)/i;
const SEVERAL =
  /\b(print|output)(ing)? (any|one (of|such|that))\b|\bany (one of|of them|valid|will do)|\b(any|also|other)\b.{0,200}\b(accept|considered correct)|(print|output).{0,200} in any order|(multiple|several|more than one) (\w+ )?(solution|answer)|(どれ|いずれ|どちら|何)を(出力|答え)|どの.{0,50}を出力しても|も正[解答](と|に|です)|任意の順.{0,50}出力|输出任意|special judge/i;
const INTERACTIVE = /\binteractive\b|インタラクティブ|交互题/i;

export function isInteractive({ story, input, output }: Statement): boolean {
  return [...story, ...input, ...output].some((line) => INTERACTIVE.test(line));
}

/** `keys` are those of a problem file. */
export function termsOf(
  { story, input, output, notes }: Statement,
): { keys: Keys; unread: Unread[] } {
  const whole = [...story, ...notes].join("\n").normalize("NFKC").replace(/,(?=\d{3})/g, "");
  const [time, memory] = [TIME.exec(whole), MEMORY.exec(whole)];
  const keys: Keys = {};
  if (time) keys["time-limit"] = `${+time[1]}${time[2] ?? ""}s`;
  if (memory) keys["memory-limit"] = `${+memory[1]}${memory[2].toUpperCase()}iB`;
  const unread: Unread[] = [];
  const sentences = sentencesOf([...output, ...story, ...input, ...notes]);
  const error = sentences.find((text) => ERROR.test(text) && /10 *\^|10[-−]|0\.0|1e-/.test(text));
  if (error) {
    const [, times = 1, power, written] =
      /(?:(\d(?:\.\d+)?) *\* *)?10\^?-(\d+)|(0\.0+\d+|1e-\d+)/.exec(plainOf(error)) ?? [];
    keys.tolerance = power ? `${times}e-${power}` : written ?? UNKNOWN;
    const isEither = /absolute|絶対|绝对/.test(error) && /relative|相対|相对/.test(error);
    if (!isEither) {
      unread.push({ text: error, why: "a tolerance allows an absolute or a relative error" });
    }
  }
  const isAnyCase = sentences.some((text) => ANY_CASE.test(text));
  // With either of those keys, the notes list other right spellings of one answer.
  const several = (error || isAnyCase ? sentencesOf([...output, ...story]) : sentences)
    .find((text) => SEVERAL.test(text) && !ERROR.test(text) && !ANY_CASE.test(text));
  // A checker decides alone.
  keys["ignore-case"] = isAnyCase && !several;
  if (several) unread.push({ text: several, why: "if several answers are right, name a checker" });
  const interactive = sentences.find((text) => INTERACTIVE.test(text));
  if (interactive) {
    unread.push({ text: interactive, why: "an interactive problem cannot be judged" });
  }
  return { keys, unread };
}
