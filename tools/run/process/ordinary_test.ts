import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { ACCEPTED, limitOrCrash } from "../../judge/verdict.ts";
import { difference, printed } from "../../problem/compare.ts";
import { exec, GRIDPROOF, scratch } from "../../testing.ts";
import { cutoffsFor, limitsFor } from "../limits.ts";
import { OrdinaryRunner } from "./ordinary.ts";

const linuxOnly = { ignore: Deno.build.os !== "linux" };

/** Judges a shell script, which should print 7, on an input larger than any pipe holds. */
async function judge(script: string, seconds = 20) {
  using runner = new OrdinaryRunner();
  const limits = limitsFor({ seconds, mebibytes: 64 }, "7");
  const run = await runner.run(
    { command: ["sh", "-c", script] },
    new Uint8Array(1 << 20),
    cutoffsFor(limits),
  );
  const detail = difference("7", printed(run.stdout));
  return {
    ...run,
    ...limitOrCrash(run, limits) ?? (detail ? { verdict: "WA", detail } : ACCEPTED),
  };
}

async function assertEnded(pids: string) {
  assert.match(pids, /\d/);
  const alive = () =>
    pids.match(/\d+/g)!.filter((pid) => /\) [^Z]/.test(exec(["cat", `/proc/${pid}/stat`]).stdout));
  for (let tries = 0; tries < 100 && alive().length > 0; tries++) await setTimeout(20);
  assert.deepEqual(alive(), []);
}

Deno.test("each way to behave gets its verdict", linuxOnly, async () => {
  for (
    const [script, verdict, detail] of [
      ["printf ' 7 \\r\\n\\r\\n'", "AC", ""],
      ["exec <&-; echo 7", "AC", ""],
      ["head -c 50000000 /dev/zero >&2; echo 7", "AC", ""],
      ["true", "WA", "word 1: expected 7, got nothing"],
      ["printf '\\357\\273\\2777'", "WA", "word 1: expected 7, got \\u{feff}7"],
      ["printf '7\\302\\240'", "WA", "word 1: expected 7, got 7\\xa0"],
      ["echo 7 7", "WA", "word 2: expected nothing, got 7"],
      ["printf '\\377\\033[2J'", "WA", "word 1: expected 7, got \ufffd\\x1b[2J (U+FFFD)"],
      ["echo 7; exit 3", "RE", "exit status 3"],
      ["exit 127", "RE", "exit status 127"],
      ["kill -SEGV $$", "RE", "ended by SIGSEGV"],
      ["yes", "OLE", "printed more than 16 MiB"],
      ["tail /dev/zero", "MLE", "used more than 64 MiB"],
    ]
  ) {
    const run = await judge(script);
    assert.deepEqual([script, run.verdict, run.detail], [script, verdict, detail]);
    assert.ok(run.stderr.length <= 2000);
  }
});

Deno.test("the peak memory of a wrapper's child is measured", linuxOnly, async () => {
  const { verdict, mebibytes } = await judge("dd if=/dev/zero of=/dev/null bs=30M count=1; echo 7");
  assert.equal(verdict, "AC");
  assert.ok(mebibytes! >= 30 && mebibytes! < 40, `${mebibytes}`);
});

Deno.test(
  "a program that ignores signals and never ends is stopped, with its children",
  linuxOnly,
  async () => {
    const { verdict, stderr } = await judge(
      "trap '' TERM INT; sleep 600 & echo $$ $! >&2; while :; do :; done",
      0.3,
    );
    assert.equal(verdict, "TLE");
    await assertEnded(stderr);
  },
);

Deno.test(
  "children that outlive their wrapper are ended, even in a session of their own",
  linuxOnly,
  async () => {
    const { verdict, stderr } = await judge(
      "env -i sleep 600 & echo $! >&2; setsid sleep 600 & echo $! >&2; sleep 0.1; echo 7",
    );
    assert.equal(verdict, "AC");
    await assertEnded(stderr);
  },
);

Deno.test("a Deno program gets no permission that its command does not give", async () => {
  using folder = scratch({
    "ask.js": 'console.log(Deno.permissions.querySync({ name: "net" }).state)',
  });
  using runner = new OrdinaryRunner();
  const command = [Deno.execPath(), "run", `${folder.path}/ask.js`];
  for (const form of [command, ["sh", "-c", `${command[0]} run '${command[2]}'`]]) {
    const caps = {
      ...cutoffsFor({ seconds: 60, mebibytes: 256 }),
      ...form !== command && { stackMebibytes: undefined },
    };
    const { stdout } = await runner.run({ command: form }, new Uint8Array(), caps);
    assert.equal(new TextDecoder().decode(stdout), "prompt\n");
  }
});

Deno.test("Ctrl-C leaves no process behind", linuxOnly, async () => {
  using folder = scratch({ pids: "" });
  const [deno, ...args] = [
    ...GRIDPROOF,
    "judge",
    "bishop",
    "--",
    "sh",
    "-c",
    "setsid sleep 600 & echo $$ $! >> pids; wait",
  ];
  const child = new Deno.Command(deno, { args, cwd: folder.path }).spawn();
  for (let tries = 0; tries < 1000 && folder.read("pids") === ""; tries++) await setTimeout(20);
  child.kill("SIGINT");
  assert.equal((await child.status).code, 130);
  await assertEnded(folder.read("pids"));
});

Deno.test("a peak that is over the limit is MLE, even if no poll sees it", linuxOnly, async () => {
  const { verdict, stopped } = await judge("dd if=/dev/zero of=/dev/null bs=80M count=1; echo 7");
  assert.deepEqual([verdict, stopped], ["MLE", undefined]);
});

Deno.test(
  "CPU time is judged, and the clock only at three times the limit",
  linuxOnly,
  async () => {
    const [asleep, stuck] = await Promise.all([
      judge("sleep 0.8; echo 7", 0.5),
      judge("sleep 600", 0.1),
    ]);
    assert.deepEqual([asleep.verdict, asleep.cpuSeconds! < 0.25, asleep.seconds >= 0.8], [
      "AC",
      true,
      true,
    ]);
    const busy = await judge("while :; do :; done & while :; do :; done", 0.5);
    assert.deepEqual([busy.verdict, busy.stopped], ["TLE", "cpu"]);
    assert.deepEqual([stuck.verdict, stuck.stopped], ["TLE", "clock"]);
  },
);

Deno.test(
  "a program has a stack of the memory limit, and no descriptor of ours",
  linuxOnly,
  async () => {
    const { stderr, stackMebibytes } = await judge("ulimit -s >&2; ls -l /proc/self/fd/ >&2");
    assert.deepEqual([stderr.split("\n")[0], stackMebibytes], ["65536", 64]);
    assert.deepEqual(stderr.match(/\d+(?= -> .*gridproof-)/g), ["0"]);
    assert.doesNotMatch(stderr, / [39] -> pipe/);
  },
);

Deno.test(
  "a run that is stopped for time still shows the memory that it held",
  linuxOnly,
  async () => {
    const { verdict, mebibytes } = await judge("dd if=/dev/zero bs=40M count=1 | sleep 600", 0.1);
    assert.equal(verdict, "TLE");
    assert.ok(mebibytes! >= 40 && mebibytes! < 50, `${mebibytes}`);
  },
);

Deno.test("the time in which a busy judge leaves its pipe full does not count against a program", async () => {
  const judging = judge("head -c 1000000 /dev/zero; sleep 0.3; yes", 0.5);
  await setTimeout(1);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1600);
  assert.equal((await judging).verdict, "OLE");
});

Deno.test("a program may raise its stack as far as the judge itself could", linuxOnly, async () => {
  assert.equal((await judge("ulimit -H -s >&2")).stderr, exec(["sh", "-c", "ulimit -H -s"]).stdout);
});

Deno.test(
  "without GNU time, the peak and the ending of a short run are still known",
  linuxOnly,
  () => {
    using folder = scratch({ "a.in": "2\n1 1\n2 2\n..\n..\n" });
    symlinkSync("/bin/dd", `${folder.path}/dd`);
    const take = (mebibytes: number) =>
      `dd if=/dev/zero of=/dev/null bs=${mebibytes}M count=1; echo 1`;
    for (
      const [script, limit, expected] of [
        [take(48), "32", "MLE 0 null"],
        [take(1), "4", "AC undefined undefined"],
        ["exit 3", "32", "RE 3 null"],
        ["kill -SEGV $$", "32", "RE null SIGSEGV"],
      ]
    ) {
      const flags = ["--json", "--cases", "a.in", "--shrink-time", "0", "--memory-limit", limit];
      const { verdict, failure } = JSON.parse(
        exec([...GRIDPROOF, "judge", "bishop", ...flags, "--", "/bin/sh", "-c", script], {
          cwd: folder.path,
          env: { PATH: folder.path },
        }).stdout,
      );
      assert.equal(`${verdict} ${failure?.exitCode} ${failure?.signal}`, expected);
    }
  },
);
