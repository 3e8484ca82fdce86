// Every problem that the tools know, a line each.
export { bishop } from "../packages/bishop/problem.ts";
export { misholovac } from "../packages/misholovac/problem.ts";
export { portal } from "../packages/portal/problem.ts";
