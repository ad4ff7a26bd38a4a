import type { BrowserContext } from '@playwright/test';

/** Runs in every page, before the app does. */
function reportFromPage() {
  addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile }) => {
    window.reportProblem(`CSP violation: ${violatedDirective} by ${blockedURI} in ${sourceFile}`);
  });

  const reported = new Set();
  const observer = new MutationObserver(() => {
    for (const alert of document.querySelectorAll('[role=alert]')) {
      const text = alert.textContent.trim();
      if (!text.startsWith('Dice warning') || reported.has(text)) continue;
      reported.add(text);
      window.reportProblem(text);
    }
  });
  observer.observe(document, { childList: true, subtree: true, characterData: true });
}

/** Page errors, CSP violations and dice warnings. Any that a test did not expect fails it. */
export class Problems {
  readonly #seen: string[] = [];
  readonly #expected: RegExp[] = [];

  /** Lets matching problems pass, as in `problems.allow(/Dice warning/)`. */
  allow(pattern: RegExp): void {
    this.#expected.push(pattern);
  }

  note(who: string, problem: string): void {
    this.#seen.push(`${who}: ${problem}`);
  }

  get unexpected(): string[] {
    return this.#seen.filter((seen) => !this.#expected.some((pattern) => pattern.test(seen)));
  }

  async watch(context: BrowserContext, who: string): Promise<void> {
    context.on('weberror', (webError) => {
      const error = webError.error();
      this.note(who, `Page error: ${error.stack ?? error.message}`);
    });
    await context.exposeFunction('reportProblem', (problem: string) => this.note(who, problem));
    await context.addInitScript(reportFromPage);
  }
}
