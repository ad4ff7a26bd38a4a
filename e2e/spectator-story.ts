import { d, type Table } from './support/index.ts';

/** A small company of bots, who play the scenes that an audience watches. It needs scripted dice. */
export async function company(table: Table) {
  const gm = await table.gmBot();
  const lucrezia = await table.bot('Lucrezia');
  const bruno = await table.bot('Bruno');
  const pipScene = () => gm.view.game.pips.scene;

  return {
    gm,
    lucrezia,
    bruno,

    openMasque: () =>
      gm.send({
        type: 'scene.start',
        plan: {
          game: 'tic',
          title: 'The Villanova Masque',
          readAloud: 'Three hundred candles, and a guard at every door.',
          notes: 'SECRET: the host is the thief.',
        },
      }),

    /** The Stakes show 9 on a d10. Gives the call. */
    callStakes: () =>
      gm.send({ type: 'tic.call', stakes: 10, reason: 'The guard bars the stair.' }, [d(10, 9)]),

    async choose(call: string, choice: 'words' | 'absence') {
      await lucrezia.send({ type: 'tic.choose', call, character: lucrezia.character, choice });
    },

    /** Words shows 4: a failure. */
    async rollWords(call: string) {
      const { character } = lucrezia;
      await lucrezia.send({ type: 'tic.roll', call, character, choice: 'words' }, [d(10, 4)]);
    },

    /** Ends with Cannon fire threatening Lucrezia, and Bruno holding four actions. */
    async openBroadside(inEachPhase?: (phase: string) => Promise<void>) {
      const dangers = [{ name: 'Cannon fire' }, { name: 'SECRET kraken', hidden: true }];
      const plan = { game: 'pips', title: 'Broadside at dawn', dangers } as const;
      const scene = await gm.send({ type: 'scene.start', plan });
      await inEachPhase?.('questions');
      await gm.send({ type: 'pips.callRoll', scene });
      await inEachPhase?.('rolling');
      for (const [bot, red] of [[bruno, 3] as const, [lucrezia, 1] as const]) {
        const { character } = bot;
        await bot.send({ type: 'pips.roll', scene, character }, [d(6, 5), d(6, 2), d(6, red)]);
        await bot.send({ type: 'pips.deduct', scene, character });
      }
      await gm.until(() => pipScene().round);
      const round = pipScene().round.id;
      const danger = pipScene().dangers[0].id;
      await gm.send({ type: 'pips.threaten', round, danger, target: lucrezia.character });
      await inEachPhase?.('dangers');
      await gm.send({ type: 'pips.playersAct', round });
      return scene;
    },

    async counterCannonFire() {
      const { id: round, threats } = pipScene().round;
      await lucrezia.send({ type: 'pips.pass', round, character: lucrezia.character });
      const { character } = bruno;
      await bruno.send({ type: 'pips.act', round, character, counters: threats[0].id });
    },
  };
}
