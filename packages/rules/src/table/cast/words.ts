import type { Tag } from '../../core/cast.ts';
import type { Words } from '../../core/entry.ts';
import type { CastEntry } from './entries.ts';

const TAG_CHANGES: Record<Tag, { on: string; off: string }> = {
  down: { on: 'is down', off: 'is back up' },
  fled: { on: 'has fled', off: 'comes back' },
  lost: { on: 'is lost', off: 'is found' },
  dead: { on: 'is dead', off: 'is alive after all' },
};

function headlineOf(entry: CastEntry): string {
  switch (entry.kind) {
    case 'cast.created':
      return `${entry.name} ${entry.readyMade ? 'is ready to be claimed' : 'enters the story'}`;
    case 'cast.seated':
      return `${entry.player ?? 'Nobody'} now plays ${entry.who.name}`;
    case 'cast.renamed':
      return `${entry.from} is now called ${entry.to}`;
    case 'cast.retired':
      return `${entry.who.name} ${entry.retired ? 'leaves' : 'returns to'} the story`;
    case 'cast.tagged':
      return `${entry.who.name} ${TAG_CHANGES[entry.tag][entry.on ? 'on' : 'off']}`;
  }
}

export function castWords(entry: CastEntry): Words {
  return { headline: headlineOf(entry) };
}
