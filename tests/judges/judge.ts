import type { LanguageId } from '../../src/model/language.ts';
import type { Release } from '../../src/model/release.ts';
import type { ApiSymbol } from '../../src/model/symbol.ts';

export interface Sample {
  /** Unique in its batch, and safe as a file, package or class name. */
  id: string;
  symbol: ApiSymbol;
  code: string;
}

/** A provider whose examples a judge can check. */
export interface Target<Sdk> {
  name: string;
  /** A SOURCE, of the same release as the SDK. */
  source: string;
  /** Writes the source, where a tool gives it. */
  prepare?(toolsDir: string): Promise<unknown>;
  /** The names of the symbols to check. All, unless given. */
  symbols?: string[];
  /** What the judge installs to check against. */
  sdk: Sdk;
  /** Part of the share that CI runs. */
  quick?: boolean;
  /** The share of full examples that must pass. All, unless given. */
  minFullShare?: number;
}

export interface Batch<Sdk> {
  target: Target<Sdk>;
  release: Release;
  samples: Sample[];
  /** Kept between runs, for what the judge installs. */
  toolsDir: string;
  /** Empty. */
  scratchDir: string;
}

/** Runs a real tool over the examples of one language. */
export interface Judge<Sdk = unknown> {
  /** As in `--judge`. */
  name: string;
  language: LanguageId;
  /** The tool, for the table of results. */
  tool: string;
  targets: Target<Sdk>[];
  /** Makes a correct example wrong in a way that only its SDK or schema can show. */
  spoil(sample: Sample): string;
  /** The tool's complaint about each sample that fails, by id. Throws if the tool cannot run. */
  run(batch: Batch<Sdk>): Promise<Map<string, string>>;
}
