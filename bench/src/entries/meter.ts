// Loaded into every process that the benchmark starts, so that all are measured alike.
import type { Usage } from '../servers/process.ts';

process.on('message', (message) => {
  if (message !== 'usage') return;
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const rss = process.memoryUsage.rss();
  const usage: Usage = { cpu: userCPUTime + systemCPUTime, rss, peakRss: maxRSS * 1024 };
  process.send?.(usage);
});

// Nothing outlives the benchmark, however it ends.
process.on('disconnect', () => process.exit(1));
