// TIC from version 1 to version 2. Version 1 kept the Stakes as a size that failures had raised.
// Version 2 derives them from a base and its escalations, so those are worked out from the recent rolls.
import * as z from 'zod/mini';
import type { Stored } from './migration.ts';

const STEP = 2;
const LARGEST = 12;
const CHOICES = ['violence', 'words', 'patience', 'chaos', 'absence'];

/** Release 1 kept six rolls, with fewer steps than this. Only an edited file has more of either. */
const MOST_TO_UNWIND = 10;

const sizes = z
  .record(z.string(), z.number())
  .check(z.refine((dice) => Object.keys(dice).length <= CHOICES.length));
const v1Dice = { stakes: z.number(), choiceStakes: sizes };
type Dice = z.infer<z.ZodMiniObject<typeof v1Dice>>;

const v1Step = z.looseObject({
  kind: z.string(),
  from: z.optional(z.number()),
  to: z.optional(z.number()),
  raised: z.optional(z.array(z.string())),
});

const v1Roll = z.looseObject({
  id: z.string(),
  number: z.number(),
  who: z.looseObject({ id: z.string() }),
  outcome: z.string(),
  heals: z.nullable(z.string()),
  escalationKey: z.nullable(z.string()),
  steps: z.array(v1Step),
});
type Roll = z.infer<typeof v1Roll>;

const v1Npc = z.looseObject({
  id: z.string(),
  ...v1Dice,
  broken: sizes,
  tags: z.array(z.string()),
});

const v1Tic = z.looseObject({
  ...v1Dice,
  opponent: z.nullable(z.string()),
  npcs: z.array(v1Npc),
  rolls: z.record(z.string(), v1Roll),
});

const recovery = z.looseObject({ stepsHealed: z.number(), daysRested: z.number() });
const v1Character = z.looseObject({
  id: z.string(),
  sheet: z.looseObject({
    dice: z.record(z.string(), z.looseObject({ recovery })),
    healing: z.looseObject({ stakes: z.number() }),
  }),
});

export const v1Game = z.looseObject({ tic: v1Tic, characters: z.array(v1Character) });

function isFailure({ outcome, heals }: Roll): boolean {
  return heals === null && (outcome === 'failure' || outcome === 'fumble');
}

/** The dice that this step raised to `dice`, or null if they have been changed by hand since. */
function before(dice: Dice, { from, to, raised = [] }: z.infer<typeof v1Step>): Dice | null {
  if (to !== dice.stakes || from === undefined || Math.min(from + STEP, LARGEST) !== to) {
    return null;
  }
  const choiceStakes = { ...dice.choiceStakes };
  for (const [choice, size] of Object.entries(choiceStakes)) {
    if (raised.includes(choice) && size > 4) choiceStakes[choice] = size - STEP;
    else if (size < LARGEST) return null;
  }
  return { stakes: from, choiceStakes };
}

/** Walks back through the rolls' steps of one kind, for as long as they lead to the present dice. */
function unwind(dice: Dice, newestFirst: Roll[], kind: string) {
  let base = dice;
  const standing: Roll[] = [];
  for (const roll of newestFirst) {
    const step = roll.steps.slice(0, MOST_TO_UNWIND).find((each) => each.kind === kind);
    const earlier = step && before(base, step);
    if (step && !earlier) break;
    if (!earlier) continue;
    base = earlier;
    standing.unshift(roll);
  }
  return { base, standing };
}

function isOwnDice(npc: z.infer<typeof v1Npc>, dice: Dice): boolean {
  const own = (choice: string) =>
    Math.min(npc.choiceStakes[choice] ?? npc.stakes, npc.broken[choice] ?? LARGEST);
  const same = (choice: string) => own(choice) === (dice.choiceStakes[choice] ?? dice.stakes);
  return npc.stakes === dice.stakes && CHOICES.every(same);
}

function ticWithBase(tic: z.infer<typeof v1Tic>, newestFirst: Roll[]): Stored {
  const { stakes, choiceStakes } = tic;
  const { base, standing } = unwind({ stakes, choiceStakes }, newestFirst, 'escalation');
  const failures = newestFirst.filter(isFailure).reverse();
  const escalations = standing.map(({ id, escalationKey: key }) => {
    const sharing = failures.filter((roll) => key !== null && roll.escalationKey === key);
    return { key, rolls: [...new Set([id, ...sharing.map((roll) => roll.id)])] };
  });

  const counted = escalations.flatMap(({ rolls }) => rolls);
  const rolls = Object.entries(tic.rolls).map(([id, roll]) => {
    const waived = isFailure(roll) && !counted.includes(roll.id) ? ['escalation'] : [];
    return [id, { ...roll, waived, defeats: [] }] as const;
  });

  const npc = tic.npcs.find(({ id, tags }) => id === tic.opponent && !tags.includes('dead'));
  return {
    ...tic,
    rolls: Object.fromEntries(rolls),
    escalations,
    proposals: [],
    opponent: npc?.id ?? null,
    sceneDice: npc ? { stakes: base.stakes, choiceStakes: {} } : base,
    pickedForOpponent: npc && !isOwnDice(npc, base) ? base : null,
  };
}

function characterWithSetbacks(character: z.infer<typeof v1Character>, newestFirst: Roll[]) {
  const { dice, healing } = character.sheet;
  const own = newestFirst.filter(({ who, heals }) => who.id === character.id && heals !== null);
  const { base, standing } = unwind({ stakes: healing.stakes, choiceStakes: {} }, own, 'setback');
  // If the healing roll is no longer stored, take the die that has just healed a step.
  const [justHealed = null] = Object.entries(dice)
    .filter(([, { recovery }]) => recovery.stepsHealed > 0 && recovery.daysRested === 0)
    .map(([choice]) => choice);
  const added = {
    base: base.stakes,
    setbacks: standing.map(({ id }) => id),
    choice: own[0]?.heals ?? justHealed,
  };
  return { ...character, sheet: { ...character.sheet, healing: { ...healing, ...added } } };
}

export function ticToV2(game: Stored): Stored {
  const { tic, characters } = v1Game.parse(game);
  const newestFirst = Object.values(tic.rolls)
    .sort((a, b) => b.number - a.number)
    .slice(0, MOST_TO_UNWIND);
  return {
    ...game,
    tic: ticWithBase(tic, newestFirst),
    characters: characters.map((character) => characterWithSetbacks(character, newestFirst)),
  };
}
