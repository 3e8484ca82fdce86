/** Where boards come from and go to: samples, generators, files and links. */
import { decode } from "@gridproof/grid-core/internal";
import { largestSide, MAX_INPUT_BYTES } from "../format/mod.ts";
import { openBoard, redraw } from "./actions.ts";
import { addressOf } from "./address.ts";
import { byId, download, element, numberIn } from "./dom.ts";
import { PLAYABLE } from "./problems.ts";
import { type Fault, Remote } from "./remote.ts";
import { shownBoard, state } from "./state.ts";

export function wireSources(): void {
  // Errands have a worker of their own, so that they neither overtake a view nor are overtaken.
  const errands = new Remote();
  /** Shows that work goes on, and then what it has to say. */
  const errand = (work: () => Promise<string | void>) => async (): Promise<void> => {
    redraw({ hasErrand: true, receipt: undefined });
    const receipt = await work().catch(({ message }: Fault) => message);
    redraw({ hasErrand: false, receipt: receipt ?? state.receipt });
  };

  let requests = 0;
  /** A text that was slow to come must not replace what the user has done in the meantime. */
  const openWhenReady = async (coming: string | Promise<string>): Promise<string | void> => {
    const [request, { problem, text: before }] = [++requests, shownBoard()];
    const text = await coming;
    if (request === requests && problem === state.problem && before === shownBoard().text) {
      return openBoard({ problem, question: 0, text });
    }
    return "The board that you asked for was not opened, since you had gone on to another.";
  };

  byId("open").onclick = () => byId("file").click();
  byId("file").onchange = errand(async () => {
    const file = byId("file").files![0];
    byId("file").value = "";
    if (file.size > MAX_INPUT_BYTES) {
      return `This page opens files of up to ${MAX_INPUT_BYTES >> 20} MiB.`;
    }
    return await openWhenReady(file.arrayBuffer().then((bytes) => decode(new Uint8Array(bytes))));
  });

  let seed = 0;
  byId("start").onchange = byId("size").onchange = byId("another").onclick = errand(async () => {
    const [[kind, name], { problem }] = [byId("start").value.split(" "), state];
    if (kind === "input") return await openWhenReady(PLAYABLE.get(problem)!.inputs[name]);
    if (kind !== "family") return;
    const size = numberIn("size");
    if (!size) return `A size is a whole number from 2 to ${byId("size").max}.`;
    return await openWhenReady(errands.call("generate", problem, name, size, ++seed));
  });

  byId("save-input").onclick = () =>
    download(`${state.problem}.in`, "text/plain", shownBoard().text);
  byId("save-picture").onclick = errand(async () => {
    if (state.fault) return "There is no picture until the text can be read.";
    const board = shownBoard();
    download(`${board.problem}.svg`, "image/svg+xml", await errands.call("picture", board));
  });
  byId("share").onclick = errand(async () => {
    const address = await addressOf(shownBoard());
    if (!address) return "This board is too large for a link; save its input instead.";
    const isCopied = await navigator.clipboard?.writeText(address).then(() => true, () => false);
    return (isCopied ? "The link is copied." : "Copy the link from the address bar.") +
      (location.protocol === "file:" ? " It opens only on this computer, where the page is." : "");
  });
}

export function renderSources(): void {
  const [{ problem, text }, start] = [shownBoard(), byId("start")];
  const { solver, format, statement, inputs } = PLAYABLE.get(problem)!;
  if (document.body.dataset.problem !== problem) {
    document.body.dataset.problem = problem;
    byId("rules").innerHTML = statement;
    const option = (kind: string, name: string): Element =>
      new Option(name.replaceAll("-", " "), `${kind} ${name}`);
    const group = (label: string, kind: string, names: string[]): Element =>
      element("optgroup", { label }, ...names.map((name) => option(kind, name)));
    const families = solver.families.filter(({ kind }) => kind !== "bulk");
    start.replaceChildren(
      new Option("Choose a board", ""),
      group("Samples", "input", Object.keys(inputs).filter((name) => name.startsWith("sample"))),
      group("Traps", "input", Object.keys(inputs).filter((name) => !name.startsWith("sample"))),
      group("Generated", "family", families.map(({ name }) => name)),
    );
    const size = byId("size");
    size.max = `${largestSide(format)}`;
    size.value = size.defaultValue = `${Math.min(+size.defaultValue, +size.max)}`;
  }
  const [kind, name] = start.value.split(" ");
  // A sample that has been changed can be chosen again.
  if (kind === "input" && inputs[name] !== text && !state.hasErrand) start.value = "";
  byId("generator").hidden = kind !== "family";
}
