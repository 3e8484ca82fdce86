/// <reference lib="dom" />

/** An element of page.html. Most that are asked for are controls. */
export function byId<Kind extends Element = HTMLInputElement>(id: string): Kind {
  return document.getElementById(id) as Element as Kind;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Leaves the same text alone, so that a screen reader does not read it out again. */
export function setText(id: string, text = ""): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** A button that cannot act is only dimmed: one that is really disabled would lose the focus. */
export function button(id: string, canAct: boolean, act: () => void): void {
  byId(id).setAttribute("aria-disabled", `${!canAct}`);
  byId(id).onclick = act;
}

/** The whole number in a field, if it is within the field's range. If not, the last one comes back. */
export function numberIn(id: string): number | undefined {
  const field = byId(id);
  if (field.validity.valid) return +(field.defaultValue = field.value);
  field.value = field.defaultValue;
}

/** Fills an element with buttons of which one is pressed. They are kept if they can be, and with them the focus. */
export function choices(
  id: string,
  labels: readonly string[],
  chosen: number,
  choose: (at: number) => void,
): void {
  const group = byId(id);
  if (group.dataset.labels !== labels.join("\n")) {
    group.dataset.labels = labels.join("\n");
    group.replaceChildren(...labels.map((label) => element("button", {}, label)));
  }
  group.querySelectorAll("button").forEach((button, at) => {
    button.setAttribute("aria-pressed", `${at === chosen}`);
    button.onclick = () => choose(at);
  });
}

export function download(name: string, type: string, content: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
