import { option, rule, ruling, type Chapter } from './rule.ts';

export const PIP_RULES: Chapter[] = [
  {
    title: 'Setting the scene',
    rules: [
      rule(
        'In a pip scene the dice say how much you can do, and the GM says how well it goes. Between scenes there are no pips and no turns.',
      ),
      rule(
        'The GM names a conflict, how long it lasts in the story, its dangers and a Danger Level (DL): 1 straightforward, 2 average, 3 dangerous, 4 lethal. A scene should have a danger for each level, and some may be hidden. Ask your questions before the roll.',
      ),
    ],
  },
  {
    title: 'Your pips',
    rules: [
      rule(
        'Roll two white dice and a red one, once for the whole scene. Then deduct, which gives you white minus red actions, or bargain, which gives you the whole white total.',
      ),
      rule(
        'An action costs a pip, so your dice always show what you have left. Pips cannot be given or pooled. Talk is free until it is meant to sway someone. At 0 you can still speak, be targeted and be protected.',
      ),
      ruling(
        'Deducting never takes you below 0. Pips come off the smaller die first, and a die at 0 goes away.',
      ),
      ruling(
        'If everyone starts at 0, the devil asks again. If nobody gives in, the dangers act and the GM judges once.',
      ),
    ],
  },
  {
    title: "The devil's bargain",
    rules: [
      rule(
        'Offer something bad for your character. The GM accepts, declines, or names another price, which you are free to refuse. Until a deal is made you can offer again or deduct.',
      ),
      rule(
        'An accepted bargain is public, and it will come true in this scene. It stays in the ledger until it does.',
      ),
      ruling(
        'The actions that it buys last the scene. When a scene ends with a bargain owed, the GM fulfils it then, or overrules it by carrying it over or waiving it.',
      ),
    ],
  },
  {
    title: 'A round',
    rules: [
      rule(
        'First the dangers act, once each and up to the DL in number. Their threats stay on the stage.',
      ),
      rule(
        'Then each player takes one action or passes. An action can counter a threat, even one that is aimed at an ally. That shows what you intend: the GM still judges it.',
      ),
      rule(
        'Then comes Judgement. The GM tells what happens, and a threat that nobody countered is likely to land.',
      ),
      rule(
        'The scene ends when the GM says so, or when nobody in it has a pip. The dangers never get the last move, and leftover pips are lost.',
      ),
      option('Players act in seat order, or in any order. Passing is free, or burns a pip.'),
      ruling(
        'You can take back your turn until the GM marks a result or starts the next round, but never after a roll. The GM can change the DL for the next round.',
      ),
      ruling(
        'Judgement opens as soon as nobody is left to act. Someone who is down or sits out cannot act, whatever pips they hold. If their tag is cleared before the GM marks a result, they still get their turn.',
      ),
      ruling(
        'Someone who arrives late rolls as usual and enters at the next round. The GM can wait for an absent player, skip them or play for them.',
      ),
    ],
  },
  {
    title: 'Judging well',
    rules: [
      rule('Tell what is attempted and leave the result open, so that others can answer it.'),
      rule(
        "Nothing counters a player's action. It usually works and should always gain some ground, though a hard problem can take several.",
      ),
      rule('The GM takes no side, and holds each danger to limits that were set beforehand.'),
      rule('Your last pip can buy an escape or one more try. Judgement can still kill you.'),
    ],
  },
  {
    title: 'With TIC',
    rules: [
      rule(
        "The GM can call a TIC roll for a pivotal action, and a bargain's price can be a step down on one of your five dice.",
      ),
      ruling(
        'The roll costs no extra pip. DL 1 to 4 suggests Stakes of d6, d8, d10 and d12, and they escalate at most once a round.',
      ),
      ruling(
        'Anyone who has a pip and has not acted may assist out of turn. It spends their pip and their action. The next round waits for any open call.',
      ),
    ],
  },
];
