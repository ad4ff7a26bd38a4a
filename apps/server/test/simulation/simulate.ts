import { audit, auditHistory } from './audit.ts';
import { Cluster } from './cluster.ts';
import { Database } from './database.ts';
import { Party } from './party.ts';
import type { Sabotage } from './sabotage.ts';
import { World } from './world.ts';

/** Enough for a silent drop to be found, and for a dead node's presence to expire. */
const CALM_MS = 70_000;
/** Longer than an audit takes. */
const AUDIT_MS = 5000;

export interface Plan {
  /** Odd seeds run one node, and even seeds two. */
  seed: number;
  /** It ends with the storm in which this many commands have been given. */
  commands: number;
  /** The length of each storm. */
  turns?: number;
  sabotage?: Sabotage;
}

async function storm(party: Party, turns: number): Promise<void> {
  const { world, cluster } = party;
  world.stormy = true;
  for (let turn = 0; turn < turns; turn++) {
    await cluster.misbehave();
    party.act();
    // Often no time passes, so that commands race.
    if (world.chance.happens(0.5)) await world.time.pass(world.chance.between(0, 200));
  }
  world.stormy = false;
  // A request for a seat expires by a step of its own, which must not fall in the audit.
  const expiresSoon = ({ expires }) => expires < world.time.now + AUDIT_MS;
  do await world.time.pass(CALM_MS);
  while (party.state.table.seatRequests.some(expiresSoon));
  await party.callToOrder();
}

/** Plays one room through storms of faults, with an audit in the calm after each. */
export async function simulate({ seed, commands, turns = 1000, sabotage = {} }: Plan) {
  const world = new World(seed, sabotage);
  const database = await Database.open(world);
  const party = new Party(world, new Cluster(world, database, 2 - (seed % 2)));
  const { counts, violations } = world;

  await party.gather();
  while ((counts.commands ?? 0) < commands && violations.length === 0) {
    await storm(party, turns);
    await audit(party);
    if (violations.length === 0 && world.chance.happens(0.2)) await party.replaceGuest();
  }
  await auditHistory(party);
  await database.store.close();
  return { violations, counts, state: party.state };
}
