import type { ScenePlanInput } from '@open-stakes/rules';

/** It follows on from the last ferry, however that went, and also makes sense when played first. */
export const PRACTICE_PIP_SCENE = {
  game: 'pips',
  title: 'Get the medicine across',
  readAloud:
    'One way or another, you are on the ferry. In midstream her guide rope parts with a crack, and the current swings her toward the weir. A drowned oak is rolling down on the bow, the passengers rush to the high side, and the medicine chest starts to slide.',
  notes: [
    'The oak moves first: it comes over the rail at whoever is nearest the chest. Then the passengers fight over the only skiff.',
    'Keep the clerk for when the chest is left alone. He means to sell what is in it.',
    'Two good actions get a line to the bank. End the scene when the ferry is made fast, or when she reaches the weir.',
  ].join('\n\n'),
  timeframe: 'Until the weir',
  dangerLevel: 2,
  dangers: [
    { name: 'The drowned oak', limits: 'It cannot sink the ferry.' },
    { name: 'Panicking passengers', limits: 'They obey a firm voice.' },
    { name: 'The thieving clerk', hidden: true, limits: 'He cannot swim.' },
  ],
} satisfies ScenePlanInput;
