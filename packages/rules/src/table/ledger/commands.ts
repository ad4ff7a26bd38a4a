export const ledgerCommands = [] as const;
