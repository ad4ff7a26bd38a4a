export const pipsCommands = [] as const;
