import { must, type Command, type PipPhase } from '../../../index.ts';

interface Figure {
  /** Their tags, and "retired" or "sitting" while those hold. */
  out: string[];
  /** What deducting gives, once they have rolled. */
  rolled: number | null;
  pips: number | null;
  firstRound: number;
  /** The pips that this round's turn cost, or null before their turn. */
  spent: number | null;
}

/** All that undo restores. */
interface Story {
  step: 'questions' | 'rolling' | 'dangers' | 'answers';
  round: number;
  marked: boolean;
  invitedAgain: boolean;
  level: number;
  nextLevel: number;
  cast: Record<string, Figure>;
}

function newFigure(): Figure {
  return { out: [], rolled: null, pips: null, firstRound: 1, spent: null };
}

function toggle(figure: Figure, reason: string, on: boolean): void {
  figure.out = [...figure.out.filter((other) => other !== reason), ...(on ? [reason] : [])];
}

/** A pip scene as the manual tells it. It hears the commands, and shares no code with the rules. */
export class PhaseModel {
  story: Story;
  readonly #seated: Set<string>;

  constructor(characters: string[]) {
    this.#seated = new Set(characters);
    this.story = {
      step: 'questions',
      round: 0,
      marked: false,
      invitedAgain: false,
      level: 2,
      nextLevel: 2,
      cast: Object.fromEntries(characters.map((id) => [id, newFigure()])),
    };
  }

  get phase(): PipPhase {
    const { step, marked, round } = this.story;
    if (step !== 'answers') return step;
    const someoneCan = this.#present().some(
      ({ pips, spent, firstRound }) => pips && spent === null && firstRound <= round,
    );
    return someoneCan && !marked ? 'players' : 'judgement';
  }

  get level(): number {
    return this.story.round > 0 ? this.story.level : this.story.nextLevel;
  }

  /** `character` is the one that the command is about, and `faces` are those that it rolled. */
  hear(command: Command, character: string | undefined, faces: number[]): void {
    const hadChosen = this.#allChose();
    if (character) this.#change(character, command, faces);
    else this.#advance(command);
    if (!hadChosen && this.#allChose()) this.#begin();
  }

  #change(id: string, command: Command, [white = 0, other = 0, red = 0]: number[]): void {
    const figure = must(this.story.cast[id]);
    const nextRound = this.story.round + 1;
    if (command.type === 'cast.give' && command.seat) this.#seated.add(id);
    if (command.type === 'cast.give' && !command.seat) this.#seated.delete(id);
    if (command.type === 'cast.tag') toggle(figure, command.tag, command.on !== false);
    if (command.type === 'cast.retire') toggle(figure, 'retired', command.retired !== false);
    if (command.type === 'pips.sitOut') toggle(figure, 'sitting', command.out !== false);
    if (command.type === 'pips.sitOut' && command.out === false) figure.firstRound = nextRound;
    if (command.type === 'pips.roll') figure.rolled = Math.max(0, white + other - red);
    if (command.type === 'pips.deduct') {
      Object.assign(figure, { pips: figure.rolled, firstRound: nextRound });
    }
    if (command.type === 'pips.setPips') figure.pips = command.pips;
    if (command.type === 'pips.act') {
      Object.assign(figure, { pips: must(figure.pips) - 1, spent: 1 });
    }
    if (command.type === 'pips.pass' || command.type === 'pips.skip') figure.spent = 0;
    if (command.type === 'pips.takeBack') {
      Object.assign(figure, { pips: must(figure.pips) + must(figure.spent), spent: null });
    }
    if (command.type === 'pips.markAction') this.story.marked = true;
  }

  #advance(command: Command): void {
    const { story } = this;
    if (command.type === 'pips.callRoll') story.step = 'rolling';
    if (command.type === 'pips.begin') this.#begin();
    if (command.type === 'pips.playersAct') story.step = 'answers';
    if (command.type === 'pips.nextRound') this.#openRound();
    if (command.type === 'pips.setDangerLevel') story.nextLevel = command.dangerLevel;
  }

  #present(): Figure[] {
    return Object.entries(this.story.cast)
      .filter(
        ([id, { out, rolled }]) => out.length === 0 && (this.#seated.has(id) || rolled !== null),
      )
      .map(([, figure]) => figure);
  }

  #allChose(): boolean {
    const present = this.#present();
    const allHavePips = present.length > 0 && present.every(({ pips }) => pips !== null);
    return this.story.step === 'rolling' && allHavePips;
  }

  #begin(): void {
    const { story } = this;
    if (story.invitedAgain || this.#present().some(({ pips }) => pips)) return this.#openRound();
    story.invitedAgain = true;
    for (const figure of Object.values(story.cast)) figure.pips ||= null;
  }

  #openRound(): void {
    const { story } = this;
    Object.assign(story, { step: 'dangers', marked: false, level: story.nextLevel });
    story.round++;
    for (const figure of Object.values(story.cast)) figure.spent = null;
  }
}
