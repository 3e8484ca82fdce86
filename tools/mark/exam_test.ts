import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import type { Case } from "../cases/case.ts";
import { type Exam, isSecret } from "./exam.ts";

Deno.test("a test is secret, with its twins and its copies, unless it is a sample too", () => {
  const caseOf = (group: string, text: string, shrunk?: string) =>
    ({ group, input: Buffer.from(text), shrunk }) as unknown as Case;
  const exam = { suite: [caseOf("test", "#.")] } as Exam;
  const secrets = [
    caseOf("test", ".#"),
    caseOf("generator", "#."),
    caseOf("sample", "#.", "fully"),
  ];
  const others = [caseOf("sample", "#."), caseOf("search", ".#")];
  assert.deepEqual([...secrets, ...others].filter((one) => isSecret(exam, one)), secrets);
});
