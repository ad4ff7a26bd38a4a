/** The oldest browsers that can play. The web app is built for them, and linted against them. */
const OLDEST = { safari: '16.4', ios: '16.4', firefox: '115', chrome: '111' };

export const BUILD_TARGETS = Object.entries(OLDEST).map(([name, version]) => name + version);
export const BROWSERSLIST = Object.entries(OLDEST).map(([name, version]) => `${name} ${version}`);

/** All of them have whatever reached Baseline by the end of this year. */
export const BASELINE_YEAR = 2022;

/** Later features that all of them have too, by their ids at webstatus.dev. */
export const ALSO_SUPPORTED = ['array-by-copy', 'keyboard-events'];
