import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

/** Forbids imports that match `regex` in `files`. A later boundary replaces an earlier one. */
const boundary = (files, regex, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
})
const mainOnly = '^electron|^node:|^undici|@main|src-main'
const rendererOnly = '@renderer|src-renderer'

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  vue.configs['flat/recommended'],
  prettier,
  {
    languageOptions: {
      globals: { ...globals.node, ...globals.browser },
      parserOptions: { parser: ts.parser, projectService: true, extraFileExtensions: ['.vue'] },
    },
    rules: {
      '@typescript-eslint/consistent-type-imports': ['error', { fixStyle: 'inline-type-imports' }],
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      'vue/no-v-html': 'error',
      'vue/require-default-prop': 'off',
    },
  },
  {
    files: ['{src-*,scripts}/**/*.{ts,vue}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    // ESLint cannot see the types of components and template refs. vue-tsc checks them.
    files: ['**/*.vue'],
    rules: {
      'no-undef': 'off',
      '@typescript-eslint/no-unsafe-argument': 'off',
      '@typescript-eslint/no-unsafe-assignment': 'off',
      '@typescript-eslint/no-unsafe-call': 'off',
      '@typescript-eslint/no-unsafe-member-access': 'off',
      '@typescript-eslint/no-unsafe-return': 'off',
      // Vue reads a missing boolean prop as false unless its default is undefined.
      '@typescript-eslint/no-useless-default-assignment': 'off',
    },
  },
  {
    // The demo generator's own packages are installed only when it is run.
    files: ['tests/**', 'scripts/demo-media/**', 'eslint.config.js'],
    extends: [ts.configs.disableTypeChecked],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  boundary(['src-main/**'], `^electron|${rendererOnly}`, 'Only src-main/shell may import Electron.'),
  boundary(['src-main/shell/**'], rendererOnly, 'Main reaches the renderer through the contract.'),
  boundary(
    ['src-main/sandbox/**'],
    `^electron|${rendererOnly}|@main/(?!sandbox)|\\.\\./(api|downloads|library|search|export|shell)/`,
    'The sandbox shares only the contract with the app.',
  ),
  boundary(['src-preload/contract/**'], '^(?!zod$|\\.)', 'The contract imports only zod.'),
  boundary(['src-renderer/**'], mainOnly, 'The renderer reaches main through the bridge.'),
  boundary(
    ['src-renderer/engine/**'],
    `${mainOnly}|^vue|^pinia|^naive-ui|^@vueuse|@renderer/(app|components|features)`,
    'The engine is a worker and knows nothing of the interface.',
  ),
)
