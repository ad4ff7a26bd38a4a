import { d } from '../support/index.ts';
import type { Evening } from './evening.ts';

const MASQUE = {
  game: 'tic',
  title: 'The Villanova Masque',
  readAloud: 'Three hundred candles, and a guard at every door. The letter is upstairs.',
  notes: 'The host wrote the letter himself.',
} as const;

/** An evening of TIC, through every kind of moment and every dialog that it has. */
export async function playTic(evening: Evening) {
  const { director, cast, player } = evening;
  const [lead, friend] = cast;
  const answer = (bot, choice) => ({
    call: evening.game.tic.calls[0].id,
    character: bot.character,
    choice,
  });

  const { scene: picture, opponent: portrait } = evening.pictures;
  const captain = { name: 'Captain Grimaldi' };
  await director.send({ type: 'prep.saveNpc', plan: { ...captain, stakes: 8, portrait } });
  await director.send({ type: 'scene.start', plan: { ...MASQUE, picture }, cast: [captain] });
  await director.send({ type: 'clock.start', name: 'Midnight unmasking', segments: 6 });
  await director.send({
    type: 'talk.narrate',
    text: 'The music stops. Someone has *noticed* you.',
  });
  await lead.send({ type: 'talk.speak', character: lead.character, text: 'Leave him to me.' });
  await evening.dialog('gm', 'Call details');

  const intent = 'to slip upstairs';
  const declared = { character: lead.character, choice: 'absence', intent } as const;
  await evening.play(lead, { type: 'tic.declare', ...declared });
  await evening.moment('declaration', intent);
  await evening.gm.button('Just say yes').click();
  await evening.gm.entries('says yes').waitFor();
  await evening.dialog('gm', 'Put it in words');

  const reason = 'The guard bars the stair.';
  const opponent = evening.game.tic.npcs[0].id;
  await director.send({ type: 'tic.call', opponent, stakes: 10, reason }, [d(10, 9)]);
  await evening.moment('stakes', reason);
  await evening.dialog('gm', 'Act for a player');
  await evening.dialog('gm', 'Change');
  await evening.play(lead, { type: 'tic.choose', ...answer(lead, 'words') });
  const aim = 'to pass for the Doge’s niece';
  await evening.play(lead, { type: 'tic.intend', character: lead.character, intent: aim });
  await evening.moment('choice', 'Today, I choose Words', ['player']);
  await evening.dialog('player', 'Total Commitment');
  await evening.play(lead, { type: 'tic.roll', ...answer(lead, 'words') }, [d(10, 4)]);
  await evening.moment('failure', 'The Stakes escalate');
  await evening.dialog('gm', 'Rule otherwise');
  await evening.gm.button('Step Words down for the session').click();

  await director.send({ type: 'tic.call', opponent, stakes: 8, lethal: true }, [d(8, 5)]);
  await evening.play(lead, { type: 'tic.choose', ...answer(lead, 'violence') });
  await evening.play(friend, { type: 'tic.choose', ...answer(friend, 'violence') });
  await player.button('Disarmed').click();
  await director.until(({ view }) => view.game.tic.calls[0].attempts[0].defeat.kind === 'disarmed');
  await evening.moment('fight', 'd12 + 1');
  await evening.play(lead, { type: 'tic.roll', ...answer(lead, 'violence') }, [d(12, 4)]);
  await evening.dialog('gm', 'A messier defeat');
  await evening.gm.button('A witness').click();
  await evening.moment('cost', 'What was', ['gm']);
  await evening.moment('cost', 'Witness', ['player']);
  await evening.dialog('gm', 'Ledger');
  const item = evening.game.ledger[0].id;
  await director.send({ type: 'ledger.callIn', item });
  await evening.moment('debt', 'A witness steps forward');
  await director.send({ type: 'ledger.leaveStanding', item });

  await director.send({ type: 'tic.call', kind: 'all', stakes: 12 }, [d(12, 11)]);
  for (const [index, bot] of cast.entries()) {
    const choice = ['absence', 'words', 'patience', 'chaos'][index % 4];
    await evening.play(bot, { type: 'tic.choose', ...answer(bot, choice) });
  }
  await evening.moment('clash', 'Patience', ['gm', 'player']);
  await director.send({ type: 'tic.withdraw', call: evening.game.tic.calls[0].id });

  await director.send({ type: 'tic.call', characters: [lead.character] }, [d(12, 12)]);
  await evening.play(lead, { type: 'tic.choose', ...answer(lead, 'chaos') });
  await evening.moment('chaos', 'Does it change the problem?', ['gm']);
  await evening.gm.button('Keep the Stakes').click();
  await lead.until(({ view }) => view.game.tic.calls[0]?.attempts[0]?.chaos);
  await evening.play(lead, { type: 'tic.commit', ...answer(lead, 'chaos') }, [d(20, 20)]);
  await evening.moment('commitment', 'a little extra');
  await evening.pane('Cast');
  await evening.pane('Feed');
}
