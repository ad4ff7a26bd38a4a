import type { Spread } from '../../games/tic/inputs.ts';
import type { ScenePlanInput } from './scene.ts';

/** A first TIC scene in which each of the five Choices is a good idea for someone. */
export const STARTER_SCENE = {
  game: 'tic',
  title: 'The last ferry',
  readAloud:
    'The river is over the quay and still rising. One ferry is left, with room for twelve, and forty people are waiting in the rain. You carry the only medicine that the far bank will see this week. The toll sergeant has just drawn a chain across the gangway.',
  notes: [
    'Ask each player who is waiting for them on the far bank. Then ask how they get aboard, and roll the Stakes.',
    'Sergeant Holt has been paid to keep the boat for the magistrate, and is ashamed of it. Talking is easier than fighting.',
    'The ferrywoman will leave when the water reaches the third step, whoever is on board. The crowd turns on anyone who jumps the queue.',
    'On a failure the water rises. At d12 the quay gives way. End the scene when the ferry casts off, with or without them.',
  ].join('\n\n'),
  stakes: 8,
  npcs: [
    { name: 'Sergeant Holt', stakes: 8, choiceStakes: { violence: 10, words: 6 } },
    { name: 'The ferrywoman', stakes: 6, choiceStakes: { words: 10 } },
    { name: 'The crowd', stakes: 10, choiceStakes: { chaos: 6 } },
  ],
} satisfies ScenePlanInput;

/** Each is best at a different Choice. */
export const STARTER_CAST: readonly { name: string; spread: Spread }[] = [
  {
    name: 'Brannock the docker',
    spread: { violence: 12, words: 4, patience: 10, chaos: 8, absence: 6 },
  },
  {
    name: 'Isaure the advocate',
    spread: { violence: 4, words: 12, patience: 8, chaos: 6, absence: 10 },
  },
  {
    name: 'Oru the herbalist',
    spread: { violence: 6, words: 10, patience: 12, chaos: 4, absence: 8 },
  },
  {
    name: 'Fenn the juggler',
    spread: { violence: 10, words: 8, patience: 6, chaos: 12, absence: 4 },
  },
  {
    name: 'Sable the smuggler',
    spread: { violence: 8, words: 6, patience: 4, chaos: 10, absence: 12 },
  },
];

function dangers(...names: string[]) {
  return names.map((name) => ({ name }));
}

/** Adapted from the five scenes in One Action per Pip by Florian Kalenda, CC BY 4.0. */
export const SAMPLE_PIP_SCENES = [
  {
    game: 'pips',
    title: 'Break the ritual',
    readAloud:
      'The chanting under the library has begun. Somewhere on these shelves is the one spell that can undo it, and the candles are burning low.',
    timeframe: 'Until midnight',
    dangerLevel: 3,
    dangers: dangers('Angry cultists', 'Madness', 'Police force'),
  },
  {
    game: 'pips',
    title: 'Stop the wedding',
    readAloud:
      'The organ is playing and every pew is full. The one you never got over is about to say yes to a fortune in a morning suit.',
    timeframe: 'One ceremony',
    dangerLevel: 4,
    dangers: dangers('The tycoon', 'Bodyguards', 'The love of your life', 'Your past mistakes'),
  },
  {
    game: 'pips',
    title: 'Search the office',
    readAloud:
      'The evidence is in one of these drawers. The others will be back from lunch soon, and the bird in the corner repeats whatever it hears.',
    timeframe: 'A lunch break',
    dangerLevel: 2,
    dangers: dangers('Co-workers', 'The parrot'),
  },
  {
    game: 'pips',
    title: 'Repel the pirates',
    readAloud:
      'Black sails close in from windward, and the sky behind them is blacker still. The first grappling hook bites into the rail.',
    timeframe: 'Half an hour',
    dangerLevel: 4,
    dangers: dangers(
      'Cannon fire',
      'Boarding troops',
      'One-eyed Captain Veralynne',
      'The coming storm',
    ),
  },
  {
    game: 'pips',
    title: 'Reach the treasure chamber',
    readAloud:
      'Thirty paces of dusty flagstones lie between you and the golden door. Nobody has crossed them in an age, though the bones show that some have tried.',
    timeframe: 'Ten minutes',
    dangerLevel: 3,
    dangers: dangers('Floor trap', 'Bolt trap', 'Poison gas'),
  },
] satisfies ScenePlanInput[];
