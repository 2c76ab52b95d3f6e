import { By, Key, type WebDriver } from 'selenium-webdriver';
import { portalPages } from '../../support/portal.ts';

const { vault, policy, getSecret, kind, service } = portalPages;
const id = (anchor: string) => `[id="${anchor}"]`;
const query = (selector: string) => `document.querySelector('${selector}')`;
const topOf = (selector: string) => `${query(selector)}.getBoundingClientRect().top`;

export class Reader {
  readonly driver: WebDriver;
  readonly url: string;

  constructor(driver: WebDriver, url: string) {
    this.driver = driver;
    this.url = url;
  }

  open(path: string): Promise<void> {
    return this.driver.get(this.url + path);
  }

  run<Value>(expression: string): Promise<Value> {
    return this.driver.executeScript(`return ${expression}`);
  }

  async until(expression: string): Promise<void> {
    // A script fails while its page is being replaced.
    const holds = () => this.run(`Boolean(${expression})`).catch(() => false);
    await this.driver.wait(holds, 20_000, `Never true: ${expression}`);
  }

  sees(selector: string, text = ''): Promise<void> {
    const it = query(selector);
    return this.until(`${it}.checkVisibility() && ${it}.innerText.includes('${text}')`);
  }

  isAt(path: string): Promise<void> {
    return this.until(`location.href === '${this.url}${path}'`);
  }

  async find(selector: string) {
    await this.sees(selector);
    return this.driver.findElement(By.css(selector));
  }

  async click(selector: string): Promise<void> {
    const target = await this.find(selector);
    await this.run(`${query(selector)}.scrollIntoView({ block: 'center' })`);
    await target.click();
  }

  async type(selector: string, text: string): Promise<void> {
    await (await this.find(selector)).sendKeys(text);
  }

  /** Gives the check that the element is again where it is now. */
  async notePlace(selector: string): Promise<() => Promise<void>> {
    const top = await this.run<number>(topOf(selector));
    await this.until('history.state.place.landmark');
    return () => this.until(`Math.abs(${topOf(selector)} - ${top}) < 5`);
  }
}

/** Each fails by throwing. The quick run takes the first two. */
export const paths: Record<string, (reader: Reader) => Promise<void>> = {
  async 'search by name and by text, and Back to the dialog'(reader) {
    await reader.open('');
    await reader.click('.search-open');
    await reader.type('dialog input', 'registering twice');
    await reader.sees('.search-results mark', 'Registering');
    await reader.type('dialog input', Key.ENTER);
    await reader.isAt(service);
    await reader.driver.navigate().back();
    await reader.sees('dialog .search-results', 'Service');
    await reader.open('search/?q=mesh_service_health');
    await reader.sees('.search-results a', 'getServiceHealth');
  },
  async 'a fetched branch keeps its place after Back and a reload'(reader) {
    await reader.open(`${policy}#statements.condition.not`);
    await reader.click(`${id('statements.condition.not')} summary`);
    const row = id('statements.condition.not.attribute');
    await reader.sees(row);
    await reader.run(`${query(row)}.scrollIntoView()`);
    const isBack = await reader.notePlace(row);
    await reader.run(`location.assign('${reader.url}${getSecret}')`);
    await reader.sees('h1', 'getSecret');
    await reader.driver.navigate().back();
    await isBack();
    await reader.driver.navigate().refresh();
    await isBack();
  },
  async 'Back after a link within the page'(reader) {
    await reader.open(`${vault}#tier`);
    await reader.sees(`${id('tier')}.highlighted`);
    await reader.run('scrollBy(0, -700)');
    const isBack = await reader.notePlace(id('tier'));
    // A real click, because WebKit's Back skips an entry that a script made.
    await (await reader.find('.outline > ul > li:last-child a')).click();
    await reader.until('location.hash !== "#tier"');
    await reader.driver.navigate().back();
    await isBack();
  },
  async 'the filter and a preview'(reader) {
    await reader.open(vault);
    await reader.type('.row-filter input', 'cidr_block');
    await reader.sees('.row-filter', '1 match');
    await reader.sees(id('network.rules.cidrBlock'));
    const link = await reader.find(`${id('network')} > .row-head .type a`);
    await reader.driver.actions().move({ origin: link }).perform();
    await reader.sees('.preview', 'NetworkPolicy');
  },
  async 'the sidebar, the 404 page and an address without its slash'(reader) {
    await reader.open('mesh/latest');
    await reader.sees('.sidebar-tree', 'AgentService');
    await reader.type('.sidebar input', `Service${Key.ENTER}`);
    await reader.isAt(service);
    await reader.open('Mesh/v2.0.0/resources/service/#weight');
    await reader.isAt('mesh/2.0.0/resources/Service/#weight');
    await reader.open(kind);
    await reader.sees('main', `$schema=${reader.url}operator/`);
  },
  async 'the newer choice of language holds after Back'(reader) {
    await reader.open(`${getSecret}?lang=python`);
    await reader.sees('h1', 'get_secret');
    await reader.open(vault);
    await reader.click('.language-switch [value=go]');
    await reader.driver.navigate().back();
    await reader.sees('h1', 'LookupSecret');
  },
};
