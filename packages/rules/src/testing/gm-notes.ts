/** Notes as a GM keeps them in Obsidian. Each thing that players must not see has a SECRET in it. */
export const GM_NOTES = `---
tags: [campaign, fenland]
---
# The Drowned Bell

Threads to pull: the abbot sold the bell himself. SECRET-PAGE

## Low water SECRET-CHAPTER

### The eel market
> Rain drums on the awnings, and *nobody* is buying. %%SECRET-IN-QUOTE%%

![[eel market.jpg]]

Stakes: d10
NPCs: [[Mother Sedge]] (d6), a ferry boy, SECRET-NPC (hidden)

- [ ] Sedge trades news for salt
- [ ] One barrel rings when kicked %%SECRET-COMMENT%%

> [!warning] If they linger
> SECRET-CALLOUT

### The causeway floods
**Danger Level:** 3
**Timeframe:** before the tide turns
**Dangers:**
- the current
- a bolting pony
- SECRET-DANGER (hidden)

> [!quote] Read aloud
> The road ahead shines, and then it moves.

## High water

### The belfry
Only the top stair is dry. See [[The eel market]].

![](maps/belfry.png)
`;

/** The same notes, as other programs and other habits save them. */
export const GM_NOTES_VARIANTS = {
  'a BOM': `\ufeff${GM_NOTES}`,
  CRLF: GM_NOTES.replaceAll('\n', '\r\n'),
  'underlined headings': GM_NOTES.replace(/^# (.*)/gm, '$1\n=====').replace(
    /^## (.*)/gm,
    '$1\n-----',
  ),
  "Google Docs' escapes": GM_NOTES.replace(/[[\]!>]|^-/gm, '\\$&').replace(/(?<=.)$/gm, '  '),
  'unbreakable spaces': GM_NOTES.replace(/(?<=#|^-|Danger|Stakes:) /gm, '\u00a0'),
  'every mark escaped': GM_NOTES.replace(/[[\]!>#*().-]/g, '\\$&'),
};
