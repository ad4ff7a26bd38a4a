import { defineFacts, namesFrom } from '../../core/facts.ts';
import { countOf } from '../../core/phrases.ts';
import { CHOICE_NAMES } from './choices.ts';
import { DEFEAT_NAMES } from './inputs.ts';

/** What a roll can bring about: the label of the suggestion, and what it says of the character. */
export const TWISTS = {
  witness: { label: 'A witness', says: 'was seen doing it' },
  promise: { label: 'A promise to keep', says: 'has a promise to keep' },
  delay: { label: 'Events advance', says: 'waited, and events moved on' },
  damage: { label: 'Collateral damage', says: 'caused collateral damage' },
  'left-behind': { label: 'Something left behind', says: 'left something or someone behind' },
  'hit-ally': { label: 'It hits an ally', says: 'hit an ally' },
  lie: { label: 'A lie that binds', says: 'is bound by a lie' },
  frozen: { label: 'Frozen', says: 'freezes' },
  backfire: { label: 'It backfires', says: 'is caught in their own chaos' },
  stranded: { label: 'Stranded', says: 'is stranded' },
  extra: { label: 'A little extra', says: 'gets a little extra' },
};
export type Twist = keyof typeof TWISTS;

function twistNames(part: 'label' | 'says') {
  const names = Object.entries(TWISTS).map(([twist, texts]) => [twist, texts[part]] as const);
  return namesFrom(Object.fromEntries(names));
}

export const ticFacts = defineFacts(
  'tic',
  {
    // The labels of undo steps, which finish "The GM undid …".
    'session-end': 'the end of session {session}',
    options: 'the change of the table options',
    choice: '{name} choosing {choice}',
    declaration: '{name} declaring {choice}',
    intent: 'the change to what {name} is trying',
    lowering: "the lowering of {name}'s declaration",
    'not-now': 'saying “not now” to {name}',
    help: "{name}'s help",
    'standing-down': '{name} standing down',
    resistance: '{name} resisting with {choice}',
    amendment: 'the change to the call',
    withdrawal: 'the withdrawal of the call',
    yes: 'saying yes',
    closing: 'the closing of the call',
    'roll-off': 'the roll-off',
    'clash-order': 'the ruling on the order of the clash',
    call: 'the call',
    'stakes-roll': 'the d{stakes} Stakes roll',
    'standing-stakes': 'setting the Stakes to d{stakes}',
    opponent: 'the change of opponent',
    'carrying-on': 'carrying on at d12',
    'expiries-accepted': 'the dismissal of what wore off',
    'commitment-return': "the return of {name}'s Total Commitment",
    'defeat-lifting': "the lifting of {name}'s defeat",
    'chaos-ruling': "the ruling on {name}'s Chaos",
    'npc-entrance': 'the entrance of {name}',
    'some-npc-entrance': 'an entrance',
    'npc-exit': 'the exit of {name}',
    'npc-change': 'the change to {name}',
    'npc-removal': 'the removal of {name}',
    'healing-stakes': 'the healing Stakes for {name}',
    days: 'the passing of {days}',
    'healing-time': "the healing time of {name}'s {choice}",
    'rest-ruling': "the ruling on {name}'s rest",
    injury: "the injury to {name}'s {choice}",
    'roll-ruling': "the ruling on {name}'s roll",
    reversal: 'the reversal of the {step}',
    roll: "{name}'s {choice} roll",
    commitment: "{name}'s Total Commitment",
    'defeat-named': '{name} naming a defeat',
    defeat: 'the defeat of {name}',
    threat: 'the threat to {name}',
    swap: "the swap of {name}'s dice",
    'die-ruling': "the ruling on {name}'s {choice}",
    resizing: 'the resizing to d{stakes}',
    'took-twist': '“{twist}” for {name}',
    'took-step-down': '“Step {choice} down” for {name}',
    'took-ally-injury': '“It injures {ally}” for {name}',
    'took-fumble': '“The announced fumble” for {name}',
    'took-healing': '“Heal a second step” for {name}',

    // The causes of injuries.
    'price-of-a-tie': 'The price of a tie',
    'roll-gone-wrong': 'A roll gone wrong',
    'broken-in-a-fight': 'Broken in a fight',

    // Consequences, for the feed and the ledger.
    twist: '{name} {says}.',
    disarmed: '{name} is disarmed or denied.',
    'pending-defeat': '{winner} means to leave {name} {defeat}.',
    'pending-break': '{winner} means to leave {name} Broken ({choice} to d{to}).',
  },
  {
    choice: namesFrom(CHOICE_NAMES),
    defeat: namesFrom(DEFEAT_NAMES),
    twist: twistNames('label'),
    says: twistNames('says'),
    days: (days) => countOf(Number(days), 'day'),
  },
);
