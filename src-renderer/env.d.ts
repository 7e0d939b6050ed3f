// For ESLint, which reads types with plain TypeScript. vue-tsc sees the real components.
declare module '*.vue' {
  import type { DefineComponent } from 'vue'
  const component: DefineComponent
  export default component
}
