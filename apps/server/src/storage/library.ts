import type { Handout, Library, Prepared, PrepState, ScenePlan } from '@open-stakes/rules';
import * as z from 'zod/mini';
import type { Database } from './tables.ts';

/** What was stored has been checked once, and a stricter rule must not make it unreadable. */
const storedScene = z.custom<ScenePlan>();
const storedHandout = z.custom<Handout>();

export type Order = Pick<PrepState, 'scenes' | 'handouts'>;

/** Keeps to the given items, or to all when none are given. */
export function narrow({ scenes, handouts }: Order, only: readonly string[] | undefined): Order {
  const isWanted = (id: string) => only?.includes(id) ?? true;
  return { scenes: scenes.filter(isWanted), handouts: handouts.filter(isWanted) };
}

export async function readLibrary(db: Database, room: string, order: Order): Promise<Library> {
  const ids = [...order.scenes, ...order.handouts];
  const query = db.selectFrom('prep').select(['id', 'content']).where('room', '=', room);
  const rows = ids.length > 0 ? await query.where('id', 'in', ids).execute() : [];
  const contents = new Map(rows.map(({ id, content }) => [id, content]));

  function shelf<Plan>(items: string[], schema: z.ZodMiniType<Plan>): Prepared<Plan>[] {
    return items.flatMap((id) => {
      const content = contents.get(id);
      return content ? [{ id, plan: schema.parse(JSON.parse(content)) }] : [];
    });
  }
  return {
    scenes: shelf(order.scenes, storedScene),
    handouts: shelf(order.handouts, storedHandout),
  };
}

export function picturesIn({ scenes, handouts }: Library): string[] {
  const pictures = [...scenes, ...handouts].flatMap(({ plan }) => plan.picture ?? []);
  return [...new Set(pictures)];
}
