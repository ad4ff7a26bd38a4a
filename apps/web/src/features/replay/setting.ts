import type { FeedEntry, Mention, Pips } from '@open-stakes/rules';

/** What stands on the stage around a moment, as far as the entries up to it tell. */
export interface Setting {
  picture: string | null;
  round: number | null;
  hands: { who: Mention; pips: Pips }[];
}

export function settingAfter(entries: readonly FeedEntry[]): Setting {
  let picture: Setting['picture'] = null;
  let round: Setting['round'] = null;
  const hands = new Map<string, Setting['hands'][number]>();

  for (const { body, mark } of entries) {
    if (mark === 'undone') continue;
    if (body.kind === 'scene.started' || body.kind === 'scene.changed') picture = body.picture;
    if (body.kind === 'pips.round') round = body.round;
    if ('pips' in body) hands.set(body.who.id, body);
  }
  return { picture, round, hands: [...hands.values()] };
}
