/** A statement as the TeX and HTML writers see it. */
import type { Formula } from "./formulas.ts";
import type { Picture } from "./pictures.ts";

export const STYLES = "b strong i em var code tt kbd sup sub u del s".split(" ");

export type Alignment = "left" | "center" | "right";

export type Node =
  | { kind: "text" | "listing"; text: string }
  | { kind: "break" | "rule" }
  | { kind: "formula"; formula: Formula }
  /** The width is in pixels, or ends with "%". */
  | { kind: "picture"; picture: Picture; alt: string; width?: string }
  | { kind: "styled"; tag: string; children: Node[] }
  | { kind: "link"; address: string; children: Node[] }
  | { kind: "heading"; depth: number; children: Node[] }
  | { kind: "paragraph" | "quote"; children: Node[] }
  | { kind: "list"; start?: number; items: Node[][] }
  | { kind: "table"; alignments: Alignment[]; rows: Node[][][] };

export type Of<Kind extends Node["kind"]> = Extract<Node, { kind: Kind }>;

export function plainText(nodes: Node[]): string {
  return nodes.map((node) => {
    if ("children" in node) return plainText(node.children);
    if (node.kind === "formula") return node.formula.tex;
    return "text" in node ? node.text : " ";
  }).join("");
}

export function contains(nodes: Node[], kind: Node["kind"]): boolean {
  return nodes.some((node) =>
    node.kind === kind || "children" in node && contains(node.children, kind)
  );
}
