import { Preference } from '../../ui/preference.svelte.ts';

export const storyOnly = new Preference('story-only', false);
