import type {
  ComparisonSubject,
  ReleaseSubject,
  SearchSubject,
  SiteSubject,
} from '../../document/job.ts';
import type { ReleaseRole } from '../../site/release-roles.ts';

/** Pages that are rendered together, and that depend on nothing but their subject. */
export type RenderUnit = ReleaseUnit | ComparisonUnit | SiteUnit | SearchUnit;

interface UnitBase {
  pageCount: number;
  /** Stands for the time and memory that rendering takes, in bytes of model. */
  weight: number;
}

export interface ReleaseUnit extends UnitBase {
  kind: 'release';
  /** Its `root` is a placeholder, so that one rendering serves each of the release's addresses. */
  subject: ReleaseSubject;
  /** Below the site's base, the version's own first. */
  addresses: [Address, ...Address[]];
  /** The paths of the pages of the provider's latest release. */
  latestPages: Set<string>;
}

export interface Address {
  path: string;
  role: ReleaseRole;
}

export interface ComparisonUnit extends UnitBase {
  kind: 'comparison';
  subject: ComparisonSubject;
  /** Below the site's base. */
  path: string;
}

/** The pages that belong to no release: home, search, 404 and the changelogs. */
interface SiteUnit extends UnitBase {
  kind: 'site';
  subject: SiteSubject;
}

/** The search indexes. They are made from the models, so they need not wait for the pages. */
interface SearchUnit extends UnitBase {
  kind: 'search';
  subject: SearchSubject;
}
