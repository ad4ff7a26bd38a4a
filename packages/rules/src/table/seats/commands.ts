export const seatCommands = [] as const;
