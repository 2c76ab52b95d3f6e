import { test as base, expect, type Locator, type Page } from '@playwright/test';

/** A test that also fails on a script error, a refused or missing file, or a request to another host. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults = new Set<string>();
    page.on('pageerror', (error) => faults.add(error.message));
    page.on('console', (message) => {
      if (/Content.Security.Policy/i.test(message.text())) faults.add(message.text());
    });
    page.on('response', (response) => {
      const request = response.request();
      // With HEAD, the 404 page asks which of its guesses exist.
      const isNeeded = !request.isNavigationRequest() && request.method() !== 'HEAD';
      if (isNeeded && response.status() >= 400) faults.add(`Missing: ${response.url()}`);
    });
    await page.route(
      (url) => url.hostname !== '127.0.0.1',
      (route) => {
        faults.add(`Another host: ${route.request().url()}`);
        return route.abort();
      },
    );
    await use(page);
    expect([...faults]).toEqual([]);
  },
});

/** Keeps the files that match from the page, until the result is called. */
export async function holdBack(page: Page, files: RegExp): Promise<() => void> {
  let release: () => void = () => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(files, (route) => released.then(() => route.continue()));
  return release;
}

/** A property's row or a type's section. */
export function anchored(page: Page, anchor: string): Locator {
  return page.locator(`[id=${JSON.stringify(anchor)}]`);
}

/** A page holds every language's spelling, of which a reader sees one. */
export async function expectShown(locator: Locator, text: string | RegExp): Promise<void> {
  await expect(locator).toContainText(text, { useInnerText: true });
}

export function languageButton(page: Page, name: string): Locator {
  return page.getByRole('group', { name: 'Language' }).getByRole('button', { name, exact: true });
}

export function searchResults(page: Page): Locator {
  return page.getByRole('search').locator('ol').getByRole('link');
}

export function searchResult(page: Page, title: string): Locator {
  const heading = page.getByRole('strong').and(page.getByText(title, { exact: true }));
  return searchResults(page).filter({ has: heading });
}

export async function searchFor(page: Page, query: string): Promise<void> {
  await page.getByRole('banner').getByRole('link', { name: 'Search' }).click();
  await page.getByRole('searchbox', { name: 'Search' }).fill(query);
  await expect(searchResults(page).first()).toBeVisible();
}
