import { serveRelay } from '../servers/relay.ts';

const { url } = await serveRelay(process.env.DATABASE_FILE);
console.log(url);
