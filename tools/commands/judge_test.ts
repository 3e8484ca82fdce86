import assert from "node:assert/strict";
import { join } from "node:path";
import { Library } from "@gridproof/grid-core/kit";
import { list, ROOT, solverCommand } from "../files.ts";
import { bishop } from "../problems.ts";
import { exec, GRIDPROOF, scratch } from "../testing.ts";

const JUDGE = [...GRIDPROOF, "judge", "bishop"];
const ONE_MOVE = "2\r\n1 1\r\n2 2\r\n..\r\n..\r\n";

Deno.test("a wrong answer is shrunk, explained and saved, from the user's folder under deno task", () => {
  using folder = scratch({
    "my solution": "#!/bin/sh\necho 3\n",
    "out/notes": "mine",
    "kept": "mine",
  });
  Deno.symlinkSync("../kept", join(folder.path, "out", "failure.in"));
  const task = [Deno.execPath(), "task", "--config", join(ROOT, "deno.json"), "judge", "bishop"];
  const { status, stdout } = exec([...task, "--out", "out", "--", "./my solution"], {
    cwd: folder.path,
    env: { INIT_CWD: folder.path },
  });
  assert.equal(status, 1);
  assert.match(
    stdout,
    /Input, shrunk:\n {2}2\n.*Expected output:.*Your output:\n {2}3\n.*goal.*\nWA: /s,
  );
  assert.deepEqual(list(join(folder.path, "out")), [
    "failure.got",
    "failure.in",
    "failure.out",
    "failure.svg",
    "notes",
  ]);
  const layouts = new Library(bishop).parse(folder.read("out/failure.in"), { strict: true });
  assert.equal(folder.read("out/failure.out"), `${bishop.reference(layouts)}\n`);
  assert.equal(folder.read("out/failure.got"), "3\n");
  assert.match(folder.read("out/failure.svg"), /^<svg/);
  assert.equal(folder.read("kept"), "mine");
});

Deno.test("a crash is reported as JSON, and a timeout is saved unshrunk", () => {
  using folder = scratch();
  const judge = (...args: string[]) =>
    JSON.parse(exec([...JUDGE, "--json", "--seed", "5", ...args], { cwd: folder.path }).stdout);
  const { verdict, seed, passed, failure } = judge("--", "sh", "-c", "echo oops >&2; exit 4");
  assert.deepEqual([verdict, seed, passed], ["RE", 5, 0]);
  assert.deepEqual(failure, {
    case: "sample-1",
    detail: "exit status 4",
    exitCode: 4,
    signal: null,
    stderr: "oops\n",
    shrunk: "fully",
    files: ["failure.in", "failure.out", "failure.got", "failure.svg"],
  });
  assert.equal(judge("--time-limit", "0.1", "--", "sleep", "600").verdict, "TLE");
  assert.equal(
    folder.read("failure.in"),
    Deno.readTextFileSync(join(ROOT, "fixtures/bishop/sample-1.in")),
  );
});

Deno.test("a coach's cases are run, and an answer file that disagrees is pointed out", () => {
  using folder = scratch({ "a.in": ONE_MOVE, "b.in": ONE_MOVE, "b.out": "\ufeff1\r\n" });
  const judge = () =>
    exec([...JUDGE, "--cases", ".", "--", ...solverCommand("bishop")], { cwd: folder.path });
  assert.match(judge().stdout, /AC: accepted, 2 cases passed/);
  assert.deepEqual(list(folder.path), ["a.in", "b.in", "b.out"]);

  Deno.writeTextFileSync(join(folder.path, "a.ans"), "5\n");
  const { status, stderr } = judge();
  assert.equal(status, 1);
  assert.match(stderr, /"a.ans" disagrees with our solver/);
});

Deno.test("where the right output is nothing, the report says why", () => {
  using folder = scratch({ "stop.in": "1\n2\n..\n.#\n" });
  const judge = [...GRIDPROOF, "judge", "portal", "--cases", ".", "--shrink-time", "0"];
  const { stdout } = exec([...judge, "--", "echo", "-1"], { cwd: folder.path });
  assert.match(stdout, /the goal of map 1 is not ground, so answers stop here/);
});

Deno.test("a judge that cannot run says why, with status 2", () => {
  using folder = scratch({
    "crlf.sh": "#!/bin/sh\r\necho 3\r\n",
    "bad/a.in": "2\n1 9\n",
    "none/a.txt": "",
  });
  for (
    const [args, message] of [
      [[], /expected a program after --/],
      [["./a.out"], /unexpected ".\/a.out"; a program goes after --/],
      [["--", "./a.out"], /cannot run ".\/a.out": No such file/],
      [["--", "./crlf.sh"], /cannot run ".\/crlf.sh"/],
      [["--", "echo 3; true"], /cannot run "echo 3; true"/],
      [["--time-limit", "0", "--", "true"], /--time-limit needs a number/],
      [["--cases", "bad", "--", "true"], /"bad\/a.in": line 2, column 3/],
      [["--cases", "none", "--", "true"], /has no NAME.in files/],
      [["--out", "crlf.sh", "--", "true"], /cannot write/],
    ] as const
  ) {
    const { status, stderr } = exec([...JUDGE, ...args], { cwd: folder.path });
    assert.equal(status, 2);
    assert.match(stderr, message);
    assert.equal(stderr.split("\n").length, 2);
  }
});
