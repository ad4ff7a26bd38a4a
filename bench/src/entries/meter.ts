// Loaded into every process that the benchmark starts, so that all are measured alike.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import type { Usage } from '../servers/process.ts';

process.on('message', (message) => {
  if (message !== 'usage') return;
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const rss = process.memoryUsage.rss();
  const usage: Usage = { cpu: userCPUTime + systemCPUTime, rss, peakRss: maxRSS * 1024 };
  process.send?.(usage);
});

// Watching costs CPU, so it begins only when it is first asked for.
const delays = monitorEventLoopDelay({ resolution: 1 });
process.on('message', (message) => {
  if (message !== 'longest-hold') return;
  process.send?.(delays.max / 1e6);
  delays.reset();
  delays.enable();
});

// Nothing outlives the benchmark, however it ends.
process.on('disconnect', () => process.exit(1));
