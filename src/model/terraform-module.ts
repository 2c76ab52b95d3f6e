/** What a Terraform module needs, declares and calls. */
export interface TerraformModule {
  /** Its folder in the repository. Empty for the root. */
  path: string;
  /** Its address in a registry, with `//path` for a submodule, where its README gives one. */
  source?: string;
  requirements: {
    /** Each `required_version`. */
    terraform: string[];
    /** `aliases` are the configurations that a caller must pass, such as `aws.replica`. */
    providers: (Dependency & { aliases?: string[] })[];
  };
  resources: ModuleResource[];
  calls: Dependency[];
  /** Addresses as they are written, such as `aws_vpc.this[0]`. */
  moved: { from: string; to: string }[];
}

export interface Dependency {
  name: string;
  source?: string;
  version?: string;
}

export interface ModuleResource {
  keyword: 'resource' | 'data' | 'ephemeral';
  type: string;
  name: string;
  repeats?: 'count' | 'for_each';
}
