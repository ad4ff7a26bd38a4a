import { SAMPLE_PIP_SCENES } from '../../packages/rules/src/index.ts';
import { d } from '../support/index.ts';
import type { Evening } from './evening.ts';

const PIRATES = SAMPLE_PIP_SCENES.find(({ title }) => title === 'Repel the pirates');

/** An evening of One Action per Pip, through every kind of moment and every dialog that it has. */
export async function playPips(evening: Evening) {
  const { director, cast } = evening;
  const [lead, ...others] = cast;

  const plan = { ...PIRATES, picture: evening.pictures.scene };
  const scene = await director.send({ type: 'scene.start', plan });
  await evening.moment('questions', PIRATES.title, ['gm', 'player']);
  await director.send({ type: 'pips.callRoll', scene });
  for (const [index, bot] of cast.entries()) {
    const dice = [d(6, 5), d(6, 2 + (index % 4)), d(6, 3)];
    await evening.play(bot, { type: 'pips.roll', scene, character: bot.character }, dice);
  }
  await evening.moment('deduct or bargain', 'Deduct: 4 actions', ['player']);

  const text = 'A cutlass finds my arm';
  await evening.play(lead, { type: 'pips.offer', scene, character: lead.character, text });
  await evening.moment('offer', text);
  await evening.dialog('gm', 'Counter');
  await evening.gm.button('Accept').click();
  await director.until(({ view }) => view.game.ledger.some((item) => item.text === text));
  for (const bot of others) {
    await evening.play(bot, { type: 'pips.deduct', scene, character: bot.character });
  }

  const { round, dangers } = evening.game.pips.scene;
  const threats = [];
  for (const [index, { character }] of cast.slice(0, 2).entries()) {
    const aim = { round: round.id, danger: dangers[index].id, target: character };
    threats.push(await director.send({ type: 'pips.threaten', ...aim }));
  }
  await evening.moment('dangers', 'Round 1', ['gm']);
  await director.send({ type: 'pips.playersAct', round: round.id });
  await evening.moment('turn', 'Counter', ['player']);
  await evening.dialog('gm', 'Adjust');
  await evening.dialog('gm', 'Play for');

  const act = (bot, more) => ({
    type: 'pips.act',
    round: round.id,
    character: bot.character,
    ...more,
  });
  await evening.play(lead, act(lead, { counters: threats[0], text: 'I swing the boom across' }));
  await director.send({ type: 'tic.call', characters: [lead.character], stakes: 10 }, [d(10, 6)]);
  await evening.moment('pivotal roll', 'what do you choose?');
  const answer = { call: evening.game.tic.calls[0].id, character: lead.character, choice: 'words' };
  await evening.play(lead, { type: 'tic.choose', ...answer });
  await lead.send({ type: 'tic.roll', ...answer });
  for (const bot of others) await evening.play(bot, act(bot));
  await evening.moment('judgement', 'Likely to land');
  await director.send({ type: 'pips.markThreat', threat: threats[1], mark: 'lands' });
  await evening.gm.button(`Judge ${dangers[1].name}`).click();
  await evening.dialog('gm', 'Consequences…');
  await evening.dialog('gm', 'End scene');
}
