import { option, rule, ruling, type Chapter } from './rule.ts';

export const TIC_RULES: Chapter[] = [
  {
    title: 'Stakes and calls',
    rules: [
      rule(
        'The size of the Stakes die says how hard a thing is, not how dangerous: d4 Trivial, d6 Routine, d8 Serious, d10 Dire, d12 Desperate. If failing would be dull, the GM just says yes.',
      ),
      ruling('The d12 is always called Desperate.'),
      option(
        'The Stakes land first and you choose knowing the number, or you choose first and the GM’s roll locks your Choice.',
      ),
      ruling(
        'A call is one attempt (for anyone, or for a named character), each rolls (several people against one number, escalating once at most) or all declare (everyone chooses before anyone rolls).',
      ),
      ruling(
        'The GM can give a Choice its own die, or close it. Each different size is rolled once, smallest first.',
      ),
      ruling(
        'A number serves one attempt. Backing away leaves it standing until the GM withdraws the call. The GM can change any term of an open call. A resize is a new open roll, and the old one is struck through.',
      ),
      ruling(
        'When one player character acts against another, the target picks a Choice to resist with. That die is rolled as the Stakes, and it counts as their Choice for repetition.',
      ),
      rule('Every failure raises the Stakes one size for the next call in the scene.'),
      ruling(
        'Escalation raises all the scene’s Stakes dice, for everyone, and a fumble escalates once like any failure. At d12 the GM lands the threat or changes the scene. A new scene starts afresh.',
      ),
      ruling(
        'The Stakes are a base die (the scene’s, the opponent’s, or the size that the GM last picked) plus a step for each failure since. Another opponent keeps the steps. Overruling a failure takes away its own step, and a step that several rolls share stands while any of them is a failure.',
      ),
    ],
  },
  {
    title: 'How your dice change',
    rules: [
      rule(
        'Growth: win cleanly with your lowest die, and it is one size bigger for the rest of the session.',
      ),
      ruling(
        'Lowest is judged before the roll, with injuries but without repeats. A tie for lowest counts. Growth can happen again, and heals nothing.',
      ),
      rule('Repetition: make the same Choice again, and it rolls one size smaller.'),
      ruling(
        'Repeats stack, whatever the outcome. Another Choice or the end of the scene clears them, and the GM can waive them.',
      ),
      option('Only a Choice made twice running is a repeat, or any reuse in the scene is.'),
      rule(
        'Injury: a Choice is one size smaller until it heals. The GM may make that last only the scene or the session.',
      ),
      ruling(
        'An injury to a d4 leaves the Choice Broken. It still rolls a d4, but cannot grow or be injured again, and the mark is the first step to heal. Injuries that only growth made room for go when the growth does.',
      ),
      rule(
        'The end of a session clears growth and session injuries, and gives Total Commitment back.',
      ),
    ],
  },
  {
    title: 'Helping and clashing',
    rules: [
      rule(
        'When several make the same Choice, the biggest of their dice is rolled and each of the others adds 1.',
      ),
      ruling(
        'Anyone can help while a call is open, and nobody waits for them. Whoever declared first names the defeat and presses Roll. Whoever owns the die takes the growth and the consequences. Helping counts as a Choice for repetition.',
      ),
      rule('When Choices differ, the smallest die goes first, and its result frames the others.'),
      ruling(
        'Only an all declare call clashes. Equal dice roll off, and the lower face goes first. After each group the GM rolls new Stakes, and those still to roll may change their Choice or stand down.',
      ),
    ],
  },
  {
    title: 'Total Commitment',
    rules: [
      rule(
        'Once a session you may roll the d20 in place of your die. It fumbles on 1, 2 or 3. You give no help and get none, and you cannot take it back.',
      ),
      ruling(
        'You declare it after seeing the Stakes, in the present tense. It ignores injuries and repeats, counts as a repeat afterwards, never grows a die, and goes last in a clash. A 20 earns the extra. It works for healing and for Chaos. Only the GM can give it back.',
      ),
    ],
  },
  {
    title: 'Fights',
    rules: [
      rule(
        'A fight is one roll. Say beforehand what winning does to them: Down, Disarmed/Denied, Driven off, Broken (one of their dice shrinks, as far as d4) or Dead.',
      ),
      rule(
        'A clean win gives you that. On a tie you get it too, but the GM steps you down or makes the defeat messier than you meant. Lose, and they name a defeat for you, which lands now or hangs over you.',
      ),
      ruling(
        'Any Choice may name a defeat. An opponent may name Dead only if the call was flagged lethal. Breaking an NPC lowers the Stakes die on their card for that Choice.',
      ),
      ruling(
        'Down and fled end with the scene. Lost and dead last, and the next scene offers to bring a lost character back.',
      ),
    ],
  },
  {
    title: 'Healing',
    rules: [
      rule(
        'With time: one day for the first step, two more for the second, three more for the third. The GM can change the time.',
      ),
      ruling(
        'The count goes on upward, separately for each Choice, and starts again once that Choice is whole. Days pass only when the GM says so. Injuries for a scene or a session just run their course.',
      ),
      rule(
        'With a Patience roll: a clean success brings one step back, and you may try again at once with Patience repeated. A tie brings the step back, but you must rest.',
      ),
      ruling(
        'Healing has Stakes of its own, a d8 at first, which a failure raises. A fumble also means no more tries that day, and the extra may bring a second step. Forced rest lasts as long as that step would have taken, and that die heals no further meanwhile, though the others do. A day’s rest resets the healing Stakes and the repeats.',
      ),
    ],
  },
  {
    title: 'Chaos',
    rules: [
      rule('Chaos turns the problem into another one, so the Stakes may change.'),
      ruling(
        'You choose Chaos. The GM keeps the number, or rolls a die of another size for your attempt alone. Your Choice is then locked, and you roll. If the call says that Chaos stands, nobody waits.',
      ),
    ],
  },
  {
    title: 'The GM',
    rules: [
      rule(
        'The table does the arithmetic. The GM decides whether to roll, whether a Choice fits, what things cost and who dies, and can overrule anything but a rolled face. Every ruling shows in the feed.',
      ),
    ],
  },
];
