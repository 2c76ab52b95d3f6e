import type { Mapping } from '../documents/mapping.ts';

const keywords = new Set(
  `name displayName version description publisher license homepage repository namespace meta
  moduleFormat pluginDownloadURL parameterization config variables defaults provider resources
  functions types language inputProperties requiredInputs properties required stateInputs listInputs
  isComponent isOverlay overlaySupportedLanguages methods aliases deprecationMessage inputs outputs
  returnType multiArgumentInputs type $ref items additionalProperties oneOf discriminator plain enum
  value const default defaultInfo secret replaceOnChanges willReplaceOnChanges`.split(/\s+/),
);
const byLowerCase = new Map(Array.from(keywords, (keyword) => [keyword.toLowerCase(), keyword]));

/** Unknown keys may be a newer Pulumi's, but one that is a keyword in other capitals is a slip. */
export function warnOfMisspeltKeys(spec: Mapping): void {
  for (const key of spec.keys()) {
    const meant = keywords.has(key) ? undefined : byLowerCase.get(key.toLowerCase());
    if (meant)
      spec.warn('This key is not known, so it is ignored.', `Did you mean "${meant}"?`, key);
  }
}
