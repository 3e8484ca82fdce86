/**
 * Runs a kept wrong solution as a process: `mistake.ts URL [MISTAKE]`, with the URL of its wrong.ts.
 * It starts for each case, so it does without Node's modules and web streams, which load slowly.
 */
const [url, mistake] = Deno.args;
const { wrong } = await import(url);
const [piece, decoder] = [new Uint8Array(1 << 16), new TextDecoder()];
let input = "";
for (let length; (length = Deno.stdin.readSync(piece));) {
  input += decoder.decode(piece.subarray(0, length));
}
console.log(wrong.solve(input.trim().split(/\s+/), mistake).join("\n"));
