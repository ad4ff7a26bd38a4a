import * as z from 'zod/mini';
import { byId, must } from '../../core/lists.ts';
import { uniqueName } from '../../core/phrases.ts';
import { dieSize } from '../../dice/sizes.ts';
import { CHOICES } from '../../tic/choices.ts';
import { gameCommand } from '../scope.ts';

const createCharacter = gameCommand({
  type: 'cast.create',
  by: 'seat',
  input: (fields) => ({ name: fields.name, spread: z.record(z.enum(CHOICES), dieSize) }),
  apply({ game, table }, input, context) {
    const id = context.newId('c');
    const name = uniqueName(input.name, game.characters);
    const { violence, words, patience, chaos, absence } = input.spread;
    const dice = {
      violence: { base: violence },
      words: { base: words },
      patience: { base: patience },
      chaos: { base: chaos },
      absence: { base: absence },
    };
    game.characters.push({ id, name, tags: [], retired: false, sheet: { dice } });
    must(byId(table.seats, context.actor.seat)).character = id;
    context.post({ kind: 'cast.created', name });
    context.created(id);
    return `${name} taking their dice`;
  },
});

export const castCommands = [createCharacter] as const;
