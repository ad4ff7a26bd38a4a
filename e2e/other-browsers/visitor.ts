import { expect } from '@playwright/test';
import type { Tab } from './engine.ts';

const PATIENTLY = { intervals: [100], timeout: 60_000 };

/**
 * Runs in the page. It finds a control and uses it in one step, so nothing can move in between,
 * and only if a person could: enabled, and under nothing else. Otherwise it says why not.
 */
function useControl(selector: string, pattern: string, text: string | null): string {
  const nameOf = (control) =>
    (control.getAttribute('aria-label') ?? (control.labels?.[0] ?? control).innerText).trim();
  const control = [...document.querySelectorAll(selector)].find(
    (each) => each.getClientRects().length > 0 && new RegExp(pattern).test(nameOf(each)),
  );
  if (!control) return `not in this page: ${document.body.innerText}`;
  if (control.matches(':disabled, [aria-disabled=true]')) return 'disabled';

  control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const { x, y, width, height } = control.getBoundingClientRect();
  const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
  if (!control.contains(onTop)) return `under ${onTop?.outerHTML}`;

  control.focus();
  if (text === null) control.click();
  else document.execCommand('insertText', false, text);
  return 'used';
}

/** Runs in the page. */
function noteProblems() {
  const note = (problem) => window.problems.push(String(problem));
  window.problems = [];
  addEventListener('error', ({ message }) => note(message));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => note(violatedDirective));
}

/** Someone in WebKit or Firefox, who finds controls by their names. */
export class Visitor {
  readonly #tab: Tab;

  constructor(tab: Tab) {
    this.#tab = tab;
  }

  run(inPage: (...args) => unknown, ...args: unknown[]): Promise<unknown> {
    return this.#tab.evaluate(`(${String(inPage)})(...${JSON.stringify(args)})`);
  }

  async open(link: string): Promise<void> {
    // Between two links of one room, only the fragment would change.
    await this.#tab.goto('about:blank');
    await this.#tab.goto(link);
    await this.run(noteProblems);
  }

  press(name: RegExp): Promise<void> {
    return this.#use('button', name, null);
  }

  type(name: RegExp, text: string): Promise<void> {
    return this.#use('input, textarea', name, text);
  }

  /** Waits for a button, which may be disabled. */
  async seesButton(name: RegExp): Promise<void> {
    const labels = () =>
      this.run(() =>
        [...document.querySelectorAll('button')].map(({ innerText }) => innerText.trim()),
      );
    await expect.poll(labels, PATIENTLY).toContainEqual(expect.stringMatching(name));
  }

  async seesInFeed(text: RegExp): Promise<void> {
    const feed = () => this.run(() => document.querySelector('[role=log]')?.textContent ?? '');
    await expect.poll(feed, PATIENTLY).toMatch(text);
  }

  async expectNoProblems(): Promise<void> {
    expect(await this.run(() => window.problems)).toEqual([]);
    expect(await this.run(() => document.body.textContent)).not.toMatch(
      /Dice warning|not be loaded/,
    );
  }

  async #use(selector: string, name: RegExp, text: string | null): Promise<void> {
    const attempt = () => this.run(useControl, selector, name.source, text);
    await expect.poll(attempt, { message: `Using ${name}`, ...PATIENTLY }).toBe('used');
  }
}
