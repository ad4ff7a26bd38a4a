// Prints a room's feed as it happens: node print-feed.js '<spectator link>'
import { connect, wordsFor } from 'open-stakes/client';

const client = connect(process.argv[2] ?? '');
let printed = new Set();

client.subscribe(({ connection, room }) => {
  // Comparing whole feeds also catches what happened while the connection was down.
  const feed = room?.feed ?? [];
  for (const entry of feed.filter(({ id }) => !printed.has(id))) {
    const { headline, details = [] } = wordsFor(entry);
    const verdict = client.verdictOf(entry);
    console.log([headline, ...details].join(' · ') + (verdict ? ` (dice ${verdict})` : ''));
  }
  printed = new Set(feed.map(({ id }) => id));

  if (connection.status === 'closed') {
    console.error(connection.problem?.message);
    process.exitCode = 1;
  }
});
