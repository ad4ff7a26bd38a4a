import { Preference } from '../../ui/preference.svelte.ts';

export const diceSounds = new Preference('dice-sounds', false);
