/** Test data, tools, build output and other people's code. */
const foreignFolder =
  /^(_.*|(.*[-_])?(tests?|testdata|testing|e2e|fixtures?)|vendor([-_].*)?|third[-_]?party|external|upstream|venv|hack|dist|bin|target)$/i;

export function isOwnName(name: string): boolean {
  return !foreignFolder.test(name);
}

export function liesInForeignFolder(path: string): boolean {
  return !path.split('/').slice(0, -1).every(isOwnName);
}
