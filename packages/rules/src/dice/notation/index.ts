export { parseFormula } from './parse.ts';
export { shownParts, totalOf, type ShownDie, type ShownPart } from './reading.ts';
export type { FormulaResult } from './result.ts';
export { rollFormula } from './roll.ts';
