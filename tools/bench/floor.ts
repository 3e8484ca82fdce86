// The least that any Deno solver must do: start, and read its input.
const piece = new Uint8Array(1 << 16);
while (Deno.stdin.readSync(piece) !== null);
