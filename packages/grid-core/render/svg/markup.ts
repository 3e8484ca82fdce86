import type { Ink, Terrain } from "../scene.ts";

/** Markup, as opposed to text that has yet to be escaped. */
export type Markup = string;

export const PAPER = "#ffffff";
export const MUTED = "#566070";
export const RULE = "#c9cfd8";
/** Lies over the dark squares of a chequered board. */
export const CHEQUER = "#1c243014";
export const INKS: Record<Ink, string> = {
  blue: "#0b6bcb",
  orange: "#d9590b",
  green: "#0a7d55",
  purple: "#8a3fb5",
  gold: "#d99a00",
  black: "#1c2430",
};
export const GROUNDS: Record<Terrain["look"] | "region", string> = {
  floor: "#f7f8fa",
  wall: "#414b5a",
  void: "#c3cbdc",
  region: "#bfe8cf",
};

/** An element. Attributes are escaped here, and those that are undefined are left out. */
export function tag(
  name: string,
  attributes: Record<string, string | number | undefined>,
  ...children: Markup[]
): Markup {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return "";
    return ` ${key}="${typeof value === "number" ? round(value) : escape(value)}"`;
  }).join("");
  return children.length > 0
    ? `<${name}${written}>${children.join("")}</${name}>`
    : `<${name}${written}/>`;
}

/** A line of text whose middle is at the height `y`. */
export function label(
  text: string | number,
  x: number,
  y: number,
  size: number,
  attributes: Record<string, string | number> = {},
): Markup {
  const all = { x, y: y + 0.35 * size, "font-size": size, ...attributes };
  return tag("text", all, escape(String(text)));
}

export function escape(text: string): Markup {
  // XML allows no control character, even as a reference.
  return text.replace(/[^\t\n\r\P{Cc}]|[\ufffe\uffff]/gu, "\ufffd")
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function round(value: number): number {
  return Math.round(value * 100) / 100;
}
