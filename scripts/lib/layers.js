import { readdirSync } from 'node:fs';
import { inRoot } from './project.js';

/**
 * The linter's zones that make imports run one way among the folders and files directly in `root`.
 * `order` names them from the top down, and each may import only those after it. Names that share
 * an inner list know nothing of each other. Whatever is not named stands above them all.
 */
export function layers(root, order) {
  const present = readdirSync(inRoot(root));
  const levels = order.map((level) => [level].flat());
  const missing = levels.flat().find((name) => !present.includes(name));
  if (missing) throw new Error(`eslint.config.js names ${root}/${missing}, which does not exist.`);

  const message = `In ${root}, imports run one way: ${levels.map((level) => level.join(', ')).join(' → ')}.`;
  return levels.flatMap((level, index) =>
    level.map((name) => {
      const allowed = [name, ...levels.slice(index + 1).flat()];
      const except = allowed.map((each) => `./${each}`);
      return { target: inRoot(root, name), from: inRoot(root), except, message };
    }),
  );
}
