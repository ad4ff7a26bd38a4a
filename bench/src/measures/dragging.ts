import { connect } from '@open-stakes/client';
import { must, type Command } from '@open-stakes/rules';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod/mini';
import type { Run } from '../contenders.ts';
import { newStakesRoom, type StakesTable } from '../drivers/stakes-table.ts';
import { target, type Section } from '../report.ts';
import { withScope } from '../scope.ts';
import { launch, nextMessage } from '../servers/process.ts';
import { launchStakes, sitDown } from '../servers/stakes.ts';
import { progress } from '../settings.ts';
import { median, percentile } from '../stats.ts';

const SPECTATORS = 200;
/** It shares no rhythm with the drags or their batches, so rolls meet every phase of both. */
const ROLL_EVERY_MS = 97;
const WARM_UP_ROLLS = 1000;

/** Opens a board with one token of the GM's on it. */
async function layBoard(gmLink: string): Promise<{ board: string; token: string }> {
  const gm = connect(gmLink);
  async function create(command: Command): Promise<string> {
    const answer = await gm.send(command);
    if (answer.status !== 'done') throw new Error(answer.message);
    return must(answer.created);
  }
  const board = await create({ type: 'board.open' });
  const guard = { role: 'npc', name: 'Guard', x: 0, y: 0 } as const;
  const token = await create({ type: 'board.addToken', board, ...guard });
  gm.close();
  return { board, token };
}

/** A table takes any update for that of its own command, so it must not hear the tokens land. */
function ignoreDrops({ lines }: StakesTable): void {
  for (const line of lines) {
    const hear = line.onFrame;
    line.onFrame = (frame) => {
      if (!frame.includes('"boards":[')) hear(frame);
    };
  }
}

function roll(table: StakesTable): Promise<number> {
  return table.send({ seat: 1, command: { type: 'talk.roll', formula: '2d6' }, rolls: true });
}

export function dragging(run: Run): Promise<Section> {
  return withScope(async (scope) => {
    progress(`Dragging: warming up, and seating ${SPECTATORS} spectators`);
    const { url } = await launchStakes(scope, run);
    const room = await newStakesRoom(url);
    const { board, token } = await layBoard(must(room.seats[0]));
    const table = await sitDown(scope, room, 1);
    ignoreDrops(table);

    const hands = room.seats.map((link, seat) => ({
      link,
      item: must(table.view.seats[seat]).character ?? token,
    }));
    const DRAGGERS = JSON.stringify({ board, hands, spectator: room.spectator });
    const draggers = launch(scope, { script: 'draggers.js', env: { DRAGGERS } });
    await nextMessage(draggers, z.number());
    /** Gives how many drags a spectator has been shown so far. */
    function order(what: 'drag' | 'rest'): Promise<number> {
      draggers.send(what);
      return nextMessage(draggers, z.number());
    }
    await order('drag');
    for (let rolled = 0; rolled < WARM_UP_ROLLS; rolled++) await roll(table);
    const seenBefore = await order('rest');

    const env = { SPECTATOR_LINK: room.spectator, SPECTATORS: `${SPECTATORS}` };
    await nextMessage(launch(scope, { script: 'crowd.js', env }), z.literal('seated'));

    const rolls: Record<'rest' | 'drag', number[]> = { rest: [], drag: [] };
    for (let round = 1; round <= run.rounds; round++) {
      progress(`Dragging: round ${round} of ${run.rounds}`);
      for (const what of ['rest', 'drag'] as const) {
        await order(what);
        for (let time = 0; time < run.seconds * 1000; time += ROLL_EVERY_MS) {
          const [latency] = await Promise.all([roll(table), sleep(ROLL_EVERY_MS)]);
          rolls[what].push(latency);
        }
      }
    }
    const seen = (await order('rest')) - seenBefore;
    if (seen < hands.length) throw new Error('The drags did not reach the spectators.');

    const rowOf = (name: string, latencies: number[]) => ({
      'The board': name,
      Rolls: latencies.length,
      'Last player, p50 ms': median(latencies),
      'Last player, p99 ms': percentile(latencies, 99),
    });
    const slowing = median(rolls.drag) / median(rolls.rest);
    return {
      title: `Rolls in a room with an open board and ${SPECTATORS} spectators`,
      rows: [rowOf('At rest', rolls.rest), rowOf(`${hands.length} people dragging`, rolls.drag)],
      notes: [
        'Each person puts their token down every two seconds.',
        `A spectator was shown ${seen} positions of the dragged tokens.`,
      ],
      targets: [
        target("A roll's p50 while six people drag, against rest", slowing, ['at most', 1.5, '×']),
      ],
    };
  });
}
