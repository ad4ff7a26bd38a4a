/** All that the scene asks of a browser that Playwright cannot drive. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  /** Gives the value of a JavaScript expression. */
  evaluate(expression: string): Promise<unknown>;
  screenshot(): Promise<Buffer>;
}

export interface Engine {
  name: string;
  /** Why it cannot run here, or null. */
  missing: string | null;
  /** Keeps its files in `folder`, and tells `defer` how to end each thing that it starts. */
  launch(folder: string, defer: (end: () => Promise<unknown>) => void): Promise<Tab>;
}

export const WINDOW = { width: 1280, height: 800 };
