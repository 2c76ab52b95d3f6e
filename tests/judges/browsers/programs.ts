import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { Builder, type WebDriver } from 'selenium-webdriver';
import firefox from 'selenium-webdriver/firefox.js';
import { waitForServer, waitForUrl } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import which from 'which';
import { condaPrefix, toolsDir } from '../tools.ts';

/** Starts a program of a Debian package, which runs until `signal` aborts. */
function start(command: string, args: string[], signal: AbortSignal, env = {}) {
  const program = execa(found(command), args, { cancelSignal: signal, reject: false, env });
  void program.then(({ isCanceled, stderr }) => isCanceled || console.error(stderr));
  return program;
}

function found(command: string): string {
  const file = which.sync(command, { nothrow: true, path: `${process.env.PATH}:/usr/sbin` });
  if (file) return file;
  throw new Error(`No ${command}. Install firefox-esr, webkit2gtk-driver, xvfb and nginx-light.`);
}

/** Serves `dir`/site below `base`, and gives its URL. */
export async function startNginx(dir: string, base: string, signal: AbortSignal): Promise<string> {
  const port = await findFreePort('127.0.0.1');
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  const config = `daemon off; pid nginx.pid; events {}
    http {
      include /etc/nginx/mime.types; access_log off; gzip on;
      ${temporary.map((name) => `${name}_temp_path ${name};`).join(' ')}
      server {
        listen 127.0.0.1:${port};
        error_page 404 ${base}404.html;
        location ${base} { alias ${dir}/site/; }
      }
    }`;
  writeFileSync(join(dir, 'nginx.conf'), config);
  // When root starts nginx, its workers run as another user.
  chmodSync(dir, 0o755);
  void start('nginx', ['-p', dir, '-c', 'nginx.conf', '-e', 'stderr'], signal);
  const url = `http://127.0.0.1:${port}${base}`;
  await waitForUrl(url, 20_000);
  return url;
}

export const browsers: Record<string, (signal: AbortSignal) => Promise<WebDriver>> = {
  async Firefox() {
    // Debian has no geckodriver.
    const driver = join(await condaPrefix(toolsDir, ['geckodriver']), 'bin/geckodriver');
    const options = new firefox.Options().setBinary(found('firefox-esr')).addArguments('-headless');
    return firefox.Driver.createSession(options, new firefox.ServiceBuilder(driver).build());
  },
  async WebKit(signal) {
    const [display] = await once(start('Xvfb', ['-displayfd', '1'], signal).stdout, 'data');
    const port = await findFreePort('127.0.0.1');
    const env = { DISPLAY: `:${String(display).trim()}`, WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
    void start('WebKitWebDriver', [`--port=${port}`], signal, env);
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, 20_000);
    return new Builder().usingServer(url).withCapabilities({ browserName: 'MiniBrowser' }).build();
  },
};
