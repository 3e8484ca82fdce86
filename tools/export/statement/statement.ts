/** A statement in the forms that judges take. */
import { dirname } from "node:path";
import type { Token } from "marked";
import { InputError } from "@gridproof/grid-core";
import { decode, quote } from "@gridproof/grid-core/internal";
import { isSetters } from "../../cases/case.ts";
import type { Answered } from "../../cases/suite.ts";
import { read } from "../../files.ts";
import type { Problem } from "../../problem/problem.ts";
import type { Material } from "../package.ts";
import { htmlPage } from "./html.ts";
import { type Reading, readMarkdown } from "./outline.ts";
import { PictureSet } from "./pictures.ts";
import { literal } from "./pieces.ts";
import { texOf } from "./tex.ts";
import { LACKING } from "./tex_characters.ts";
import { readTex } from "./tex_source.ts";
import { plainText } from "./tree.ts";

interface Statement extends Reading {
  /** The statement's own, or else the problem's name. */
  title: Token[];
  /** By the names that the statement now uses. */
  pictures: Record<string, Uint8Array>;
}

const MAX_SAMPLE_BYTES = 2000;

/** The statement's own samples, or else a few small cases of ours with different answers. */
export function samplesOf(suite: Answered[]): Answered[] {
  const given = suite.filter(({ group }) => group === "sample");
  if (given.length > 0) return given;
  const small = suite.filter((one) => one.input.length <= MAX_SAMPLE_BYTES && !isSetters(one));
  return small.filter((one) => small.find(({ expected }) => expected === one.expected) === one)
    .slice(0, Math.min(2, suite.length >> 2));
}

/** Text in another encoding than UTF-8 would reach the contestants as garbage. */
export function refuseLostText({ statement, file, name, author, licence }: Problem): void {
  const refuse = (what: string): never => {
    throw new InputError(`${what} is not UTF-8 text; save it as that`);
  };
  const lines = statement ? decode(read(statement)).split("\n") : [];
  const at = lines.findIndex((line) => /[\0\ufffd]/.test(line));
  if (at >= 0) refuse(`line ${at + 1} of the statement ${quote(statement!)}`);
  if ([name, author, licence].join().includes("\ufffd")) refuse(quote(file!));
}

/** For an ICPC package. */
export function statementOf(
  material: Material,
  hasSubtasks: boolean,
): Pick<Statement, "pictures"> & { title: string; tex: string; html: string } {
  const { title, body, pictures, tex } = readStatement(material, hasSubtasks);
  const { note } = material;
  // Also for a statement in TeX, whose pictures need the same notes.
  const written = texOf(body, { note });
  const text = tex ?? `${written.trim()}\n`;
  const name = texOf(title, { note, isBoxed: true });
  const lacking = [...new Set((name + text).replaceAll("\t", "").match(LACKING))].join("");
  if (lacking) {
    note(`the statement has characters that the judge's TeX may lack: ${quote(lacking)}.`);
  }
  // A name alone, which may be a file's, must not stop TeX.
  const heading = `\\problemname{${name.replace(LACKING, "?")}}\n\n`;
  const titled = tex?.includes("\\problemname") ? text : heading + text;
  return { title: plainText(title), pictures, tex: titled, html: htmlPage(title, body) };
}

/** Its Markdown is for Hydro, which shows the title itself. */
export function readStatement({ problem, note }: Material, hasSubtasks: boolean): Statement {
  const { statement } = problem;
  if (!statement) {
    note("the problem has no statement, so the package's describes only the input.");
  }
  if (hasSubtasks && problem.subtasks.some(({ validator }) => validator)) {
    note(
      "what a subtask's validator demands is not in our list of the subtasks; say it in the statement.",
    );
  }
  const source = statement
    ? `${decode(read(statement)).replace(/\r\n?/g, "\n").trimEnd()}\n`
    : "<!-- input -->\n";
  const isTex = /\.tex$/i.test(statement ?? "");
  if (isTex) {
    note("the statement is TeX; where a judge wants another form, it is shown as it is written.");
  }
  const pictureSet = new PictureSet(dirname(statement ?? "."), note);
  const reading = isTex
    ? readTex(source, pictureSet)
    : readMarkdown(source, problem, hasSubtasks, pictureSet);
  return {
    ...reading,
    title: reading.title ?? [literal(problem.name)],
    pictures: pictureSet.files,
  };
}
