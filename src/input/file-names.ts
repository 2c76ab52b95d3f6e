// What a file is, as far as its name tells.

/** Covers `.html.md` and `.html.markdown`. */
export function isMarkdown(path: string): boolean {
  return /\.(md|markdown|mdx)$/i.test(path);
}

export function isYaml(path: string): boolean {
  return /\.ya?ml$/i.test(path);
}

export function isPicture(path: string): boolean {
  return /\.(png|svg|jpe?g|gif|webp)$/i.test(path);
}

export function isReadme(path: string): boolean {
  return /(^|\/)readme\.md$/i.test(path);
}

/** In HCL or in JSON, for Terraform or for OpenTofu. */
export function isTerraformCode(path: string): boolean {
  return /\.(tf|tofu)(\.json)?$/.test(path);
}
