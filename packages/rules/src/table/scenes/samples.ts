import type { ScenePlanInput } from './plan.ts';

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
