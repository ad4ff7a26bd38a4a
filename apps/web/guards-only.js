import { parseSync, Visitor } from 'vite';

const DEFINER = /^(game|table|tic|pips)Command$/;

/** The `apply` of each command that a file defines, in the order of the file. */
function effectsIn(file, code) {
  const effects = [];
  const visitor = new Visitor({
    CallExpression({ callee, arguments: [definition] }) {
      if (!DEFINER.test(callee.name ?? '')) return;
      const effect = definition.properties?.find(({ key }) => key?.name === 'apply');
      if (effect) effects.push(effect);
    },
  });
  visitor.visit(parseSync(file, code).program);
  return effects;
}

/**
 * A browser runs the commands' guards, and only the server their effects. The two stand together in
 * the source, where a bundler cannot part them, so this leaves the effects out of the web app.
 */
export function guardsOnly() {
  return {
    name: 'guards-only',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { id: /packages\/rules\/src\/.*\.ts$/ },
      handler(code, file) {
        let rest = code;
        for (const { start, end } of effectsIn(file, code).toReversed()) {
          rest = `${rest.slice(0, start)}apply: undefined${rest.slice(end)}`;
        }
        return rest;
      },
    },
  };
}
