/** A statement is a tree of marked's tokens, and of three more kinds. */
import type { MarkedToken, Token, Tokens } from "marked";
import type { Formula } from "./formulas.ts";
import type { Picture } from "./pictures.ts";

export const STYLES = "b strong i em var code tt kbd sup sub u del s".split(" ");

export interface Styled {
  type: "styled";
  raw: string;
  tag: string;
  tokens: Token[];
}

export type Node = MarkedToken | Formula | Picture | Styled;

export function plainText(tokens: Tokens.Generic[]): string {
  return tokens.map(({ tokens, text = " " }) => tokens ? plainText(tokens) : text).join("");
}

export function contains(tokens: Tokens.Generic[], type: Node["type"]): boolean {
  return tokens.some((token) => token.type === type || contains(token.tokens ?? [], type));
}
