// Loaded into every process that the benchmark starts, so that all are measured alike.
import { monitorEventLoopDelay, PerformanceObserver } from 'node:perf_hooks';
import type { Holds, Usage } from '../servers/process.ts';

process.on('message', (message) => {
  if (message !== 'usage') return;
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const rss = process.memoryUsage.rss();
  const usage: Usage = { cpu: userCPUTime + systemCPUTime, rss, peakRss: maxRSS * 1024 };
  process.send?.(usage);
});

// Watching costs CPU, so it begins only when it is first asked for.
const delays = monitorEventLoopDelay({ resolution: 1 });
let longestCollection = 0;
const collections = new PerformanceObserver((pauses) => {
  const durations = pauses.getEntries().map(({ duration }) => duration);
  longestCollection = Math.max(longestCollection, ...durations);
});
process.on('message', (message) => {
  if (message !== 'holds') return;
  const holds: Holds = { longest: delays.max / 1e6, longestCollection };
  process.send?.(holds);
  longestCollection = 0;
  collections.observe({ entryTypes: ['gc'] });
  delays.reset();
  delays.enable();
});

// Nothing outlives the benchmark, however it ends.
process.on('disconnect', () => process.exit(1));
