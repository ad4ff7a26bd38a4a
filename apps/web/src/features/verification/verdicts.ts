import Check from '@lucide/svelte/icons/check';
import ShieldCheck from '@lucide/svelte/icons/shield-check';
import TriangleAlert from '@lucide/svelte/icons/triangle-alert';

export const VERDICT_LOOKS = {
  verified: { label: 'Verified', icon: ShieldCheck, color: 'var(--good)' },
  recomputed: { label: 'Recomputed', icon: Check, color: 'var(--text-soft)' },
  failed: { label: 'Failed', icon: TriangleAlert, color: 'var(--bad)' },
};
