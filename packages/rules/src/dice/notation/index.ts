export { parseFormula } from './parse.ts';
export { shownParts, totalOf, type ShownDie } from './reading.ts';
export type { FormulaResult } from './result.ts';
export { rollFormula } from './roll.ts';
