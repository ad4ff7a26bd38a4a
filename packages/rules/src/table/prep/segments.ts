export const FEWEST_SEGMENTS = 2;
export const MOST_SEGMENTS = 12;
