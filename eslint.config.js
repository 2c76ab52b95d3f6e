import { isBuiltin } from 'node:module';
import path from 'node:path';
import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const PURE = [
  'model',
  'ecosystems',
  'values',
  'prose',
  'languages',
  'examples',
  'diff',
  'routes',
  'query',
];
const FOR_SITE = [...PURE, 'document', 'writers', 'site'];
const PIPELINE = [...FOR_SITE, 'input', 'build', 'api.d.ts'];

/**
 * What each folder of src/ may import besides itself. A `portable` folder uses no Node module, so
 * it also runs in a browser. Only cli/ may import anything. A test keeps circles out.
 */
const BORDERS = {
  ...Object.fromEntries(PURE.map((folder) => [folder, { imports: PURE, portable: true }])),
  model: { imports: [], portable: true },
  ecosystems: { imports: ['model'], portable: true },
  input: { imports: ['model', 'ecosystems', 'values', 'prose'] },
  document: { imports: PURE, portable: true },
  writers: { imports: [...PURE, 'document', 'api.d.ts'] },
  site: { imports: FOR_SITE },
  'site/browser': { imports: FOR_SITE, portable: true },
  build: { imports: [...PIPELINE, '../astro.config.mjs'] },
  mcp: { imports: PIPELINE },
  tools: { imports: [...PURE, 'input'] },
};

const SOURCE_ROOT = path.join(import.meta.dirname, 'src');

/** Resolves paths, which `no-restricted-imports` does not, and also sees `import()`. */
const bordersRule = {
  meta: { type: 'problem', schema: false },
  create(context) {
    const [{ folder, imports, portable }] = context.options;
    const allowed = [...new Set([folder, ...imports])];

    function checkImport({ source }) {
      if (typeof source?.value !== 'string') return;
      if (portable && isBuiltin(source.value)) {
        const message = `src/${folder} also runs outside Node, so it may import no Node module.`;
        context.report({ node: source, message });
      }
      if (!source.value.startsWith('.')) return;
      const file = path.resolve(path.dirname(context.filename), source.value);
      const target = path.relative(SOURCE_ROOT, file).replaceAll(path.sep, '/');
      if (allowed.some((entry) => `${target}/`.startsWith(`${entry}/`))) return;
      const message = `src/${folder} may import only from: ${allowed.join(', ')}.`;
      context.report({ node: source, message });
    }

    return {
      ImportDeclaration: checkImport,
      ImportExpression: checkImport,
      ExportAllDeclaration: checkImport,
      ExportNamedDeclaration: checkImport,
      TSImportType: checkImport,
    };
  },
};

const sourceFormat =
  '/^(pulumi-(schema|python|node)|crd|kubernetes-openapi|cdktf|terraform-docs)$/';

export default defineConfig(
  globalIgnores(['dist', 'lib', '**/.provdoc', '.astro', 'test-results', 'schemas', '**/fixtures']),
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  {
    files: ['src/**/*.ts', 'scripts/**/*.ts'],
    // The scripts inside .astro files are linted as virtual files, which no tsconfig holds.
    ignores: ['**/*.astro/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    plugins: { provdoc: { rules: { borders: bordersRule } } },
    languageOptions: { globals: { process: 'readonly', URL: 'readonly' } },
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: [
            'BinaryExpression[right.raw]:matches([left.name="ecosystem"], [left.property.name="ecosystem"])',
            'BinaryExpression[left.raw]:matches([right.name="ecosystem"], [right.property.name="ecosystem"])',
            'SwitchStatement:matches([discriminant.name="ecosystem"], [discriminant.property.name="ecosystem"])',
          ].join(', '),
          message: 'Let the ecosystem supply what differs. See src/ecosystems/ecosystem.ts.',
        },
        {
          selector: [
            `BinaryExpression:matches([left.value=${sourceFormat}], [right.value=${sourceFormat}])`,
            `SwitchCase[test.value=${sourceFormat}]`,
            `CallExpression[callee.property.name=/^(includes|has)$/] > Literal[value=${sourceFormat}]`,
            'BinaryExpression[right.value="terraform"]:matches([left.name="format"], [left.property.name="format"])',
          ].join(', '),
          message: 'Ask how a fact is known with `howKnown`, in src/model/knowledge.ts.',
        },
      ],
    },
  },
  {
    files: ['src/site/browser/**'],
    ignores: ['src/site/browser/state.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['history', 'localStorage', 'sessionStorage'].map((name) => ({
          name,
          message: 'src/site/browser/state.ts owns what outlasts a page.',
        })),
      ],
    },
  },
  // The type checker knows the globals of .astro files, and this rule does not.
  { files: ['**/*.astro'], rules: { 'no-undef': 'off' } },
  Object.entries(BORDERS).map(([folder, border]) => ({
    files: [`src/${folder}/**/*.{ts,js,astro}`],
    rules: { 'provdoc/borders': ['error', { folder, ...border }] },
  })),
);
