export * from './chronicle.ts';
export * from './errors.ts';
export * from './http.ts';
export * from './limits.ts';
export * from './links.ts';
export * from './seat-requests.ts';
export * from './socket.ts';
export * from './version.ts';
