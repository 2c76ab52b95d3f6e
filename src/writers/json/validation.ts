import type { ValidateResult } from '../../api.d.ts';
import type { Validation } from '../../values/validate-code.ts';

export function publicValidation(validation: Validation): Omit<ValidateResult, 'warnings'> {
  const { remarks, unread, covered, others } = validation;
  return {
    findings: remarks.map(({ file, line, severity, object, path, message, url }) => {
      const subject = path ? `${object}: ${path}` : object;
      return { file, line, severity, message: `${subject} ${message}`, url };
    }),
    unread,
    checked: { files: covered.files, objects: covered.objects },
    otherKinds: [...others].map(([kind, objects]) => ({ kind, objects })),
  };
}
