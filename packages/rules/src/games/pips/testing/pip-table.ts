import {
  actionsLeft,
  knownDangers,
  must,
  pipHandOf,
  pipPhaseOf,
  pipTurnOf,
  upNow,
  type Command,
  type ScenePlanInput,
} from '../../../index.ts';
import { TestRoom } from '../../../testing/test-room.ts';

export interface Player {
  seat: string;
  character: string;
}

export const PIRATES: ScenePlanInput = {
  game: 'pips',
  title: 'Pirates',
  dangerLevel: 2,
  dangers: [{ name: 'Cannon fire' }, { name: 'Boarders' }, { name: 'Storm' }],
};

/** Ana and Bruno in a pip scene whose roll has not been called yet. */
export class PipTable extends TestRoom {
  readonly ana = this.player('Ana');
  readonly bruno = this.player('Bruno');

  constructor(
    plan: Partial<ScenePlanInput> = {},
    options?: ConstructorParameters<typeof TestRoom>[0],
  ) {
    super(options);
    this.byGm({ type: 'scene.start', plan: { ...PIRATES, ...plan } });
  }

  get scene() {
    return must(this.game.scene).id;
  }

  get round() {
    return must(this.game.pips.scene?.round).id;
  }

  get phase() {
    return pipPhaseOf(this.view());
  }

  get up() {
    return upNow(this.view()).map(({ name }) => name);
  }

  get lastHeadline() {
    return this.headlines().at(-1);
  }

  byGm(command: Command, faces?: number[]) {
    return this.send(this.gm, command, faces);
  }

  hand({ character }: Player) {
    return must(pipHandOf(this.game, character));
  }

  actions({ character }: Player) {
    return actionsLeft(this.game, character);
  }

  turn({ character }: Player) {
    return must(pipTurnOf(this.game, character)).id;
  }

  offerOf(player: Player) {
    return must(this.hand(player).offer).id;
  }

  danger(name: string) {
    return must(knownDangers(this.view()).find((danger) => danger.name === name)).id;
  }

  /** Rolls white, white and red, calling the roll first if need be. */
  roll({ seat, character }: Player, faces: number[]) {
    if (this.phase === 'questions') this.byGm({ type: 'pips.callRoll', scene: this.scene });
    this.send(seat, { type: 'pips.roll', scene: this.scene, character }, faces);
    return this;
  }

  deduct({ seat, character }: Player) {
    this.send(seat, { type: 'pips.deduct', scene: this.scene, character });
    return this;
  }

  offer({ seat, character }: Player, text = '') {
    this.send(seat, { type: 'pips.offer', scene: this.scene, character, text });
    return this;
  }

  /** Gives the id of the bargain in the ledger. */
  bargain(player: Player, text = '') {
    this.offer(player, text);
    return must(this.byGm({ type: 'pips.accept', offer: this.offerOf(player) }).created);
  }

  /** Rolls and deducts so that the player has this many actions, from 0 to 6. */
  deal(player: Player, actions: number) {
    return this.roll(player, actions === 0 ? [1, 1, 6] : [1, actions, 1]).deduct(player);
  }

  /** Deals to both players, which opens the first round. */
  dealBoth(ana: number, bruno: number) {
    return this.deal(this.ana, ana).deal(this.bruno, bruno);
  }

  /** Gives the id of the threat. */
  threaten(name: string, target?: Player) {
    const aim = { round: this.round, danger: this.danger(name), target: target?.character };
    return must(this.byGm({ type: 'pips.threaten', ...aim }).created);
  }

  playersAct() {
    this.byGm({ type: 'pips.playersAct', round: this.round });
    return this;
  }

  act({ seat, character }: Player, counters?: string) {
    this.send(seat, { type: 'pips.act', round: this.round, character, counters });
    return this;
  }

  pass({ seat, character }: Player) {
    this.send(seat, { type: 'pips.pass', round: this.round, character });
    return this;
  }

  nextRound() {
    this.byGm({ type: 'pips.nextRound', round: this.round });
    return this;
  }

  whyNotAct({ seat, character }: Player) {
    return this.refusal(seat, { type: 'pips.act', round: this.round, character }).message;
  }
}
