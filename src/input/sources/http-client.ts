// Bundled, a CommonJS package has named exports only where it is imported statically.
export { EnvHttpProxyAgent, fetch } from 'undici';
