import {
  CHOICES,
  dieToRoll,
  latestRoll,
  must,
  standingDie,
  storyOf,
  tellStory,
  type Choice,
  type Command,
  type DieSize,
  type Outcome,
  type RecentRoll,
} from '../../../index.ts';
import { TestRoom } from '../../../testing/test-room.ts';

export interface Player {
  seat: string;
  character: string;
}

type Input<Type extends Command['type']> = Omit<Extract<Command, { type: Type }>, 'type'>;

const BRUNO = { violence: 12, words: 4, patience: 8, chaos: 10, absence: 6 } as const;
const CLEO = { violence: 4, words: 10, patience: 12, chaos: 6, absence: 8 } as const;

/**
 * Three characters in free play. In the order Violence, Words, Patience, Chaos, Absence, Ana has
 * d6 d10 d8 d4 d12, Bruno d12 d4 d8 d10 d6 and Cleo d4 d10 d12 d6 d8.
 */
export class TicTable extends TestRoom {
  readonly ana = this.player('Ana');
  readonly bruno = this.player('Bruno', BRUNO);
  readonly cleo = this.player('Cleo', CLEO);

  get tic() {
    return this.game.tic;
  }

  /** The newest open call. */
  get open() {
    return must(this.tic.calls.at(-1));
  }

  get latest() {
    return must(latestRoll(this.tic));
  }

  byGm(command: Command, faces?: number[]) {
    return this.send(this.gm, command, faces);
  }

  characterOf({ character }: Player) {
    return must(this.game.characters.find(({ id }) => id === character));
  }

  sheet(player: Player) {
    return this.characterOf(player).sheet;
  }

  standing(player: Player, choice: Choice) {
    return standingDie(this.sheet(player).dice[choice]);
  }

  spread(player: Player) {
    return CHOICES.map((choice) => this.standing(player, choice));
  }

  next(player: Player, choice: Choice) {
    return dieToRoll(this.sheet(player), choice);
  }

  story(player: Player, choice: Choice) {
    return tellStory(storyOf(this.sheet(player), choice));
  }

  /** Makes a call whose Stakes dice show these faces. */
  call(faces: number | number[], terms: Input<'tic.call'> = {}) {
    this.byGm({ type: 'tic.call', ...terms }, [faces].flat());
    return this;
  }

  /** The part of a command that names the open call and the player's character. */
  answer({ character }: Player) {
    return { call: this.open.id, character };
  }

  choose(player: Player, choice: Choice) {
    this.send(player.seat, { type: 'tic.choose', ...this.answer(player), choice });
    return this;
  }

  roll(player: Player, choice: Choice, face: number) {
    this.send(player.seat, { type: 'tic.roll', ...this.answer(player), choice }, [face]);
    return this.latest;
  }

  /** Chooses and rolls. */
  play(player: Player, choice: Choice, face: number) {
    return this.choose(player, choice).roll(player, choice, face);
  }

  commit(player: Player, choice: Choice, faces: number[]) {
    this.send(player.seat, { type: 'tic.commit', ...this.answer(player), choice }, faces);
    return this;
  }

  injure({ character }: Player, choice: Choice, harm: Partial<Input<'tic.injure'>> = {}) {
    this.byGm({ type: 'tic.injure', character, choice, ...harm });
    return this;
  }

  take(suggestion: string, details: Partial<Input<'tic.takeSuggestion'>> = {}) {
    this.byGm({ type: 'tic.takeSuggestion', roll: this.latest.id, suggestion, ...details });
    return this;
  }

  overrule({ id }: { id: string }, outcome: Outcome) {
    this.byGm({ type: 'tic.overrule', roll: id, outcome });
    return this;
  }

  /** The game as it would be if a roll were overruled, and then overruled back. It keeps neither. */
  overruledAndBack(roll: RecentRoll, other: Outcome) {
    const kept = this.state;
    for (const outcome of [other, roll.outcome]) {
      const decision = this.attempt(this.gm, { type: 'tic.overrule', roll: roll.id, outcome });
      if (!decision.ok) throw new Error(`Refused: ${decision.refusal.message}`);
      this.state = decision.transition.state;
    }
    const { game } = this.state;
    this.state = kept;
    return game;
  }

  /** Brings on an NPC, and gives their id. */
  npc(name: string, stakes: DieSize) {
    return must(this.byGm({ type: 'tic.addNpc', name, stakes }).created);
  }

  passDays(days: number) {
    this.byGm({ type: 'tic.passDays', day: this.tic.day, days });
    return this;
  }

  endScene() {
    this.byGm({ type: 'scene.end', scene: must(this.game.scene).id });
    return this;
  }

  endSession() {
    this.byGm({ type: 'tic.endSession', session: this.game.session });
    return this;
  }

  /** Why the server refuses this answer to the open call. */
  whyRefused(player: Player, type: 'tic.choose' | 'tic.roll' | 'tic.commit', choice: Choice) {
    return this.refusal(player.seat, { type, ...this.answer(player), choice }).message;
  }
}
