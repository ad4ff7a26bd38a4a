export const prepCommands = [] as const;
