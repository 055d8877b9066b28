/** What scripts/compilers.js has built, by the name of its toolchain. It is empty in a build without compilers. */
declare module "#compilers" {
  const toolchains: Record<string, { name: string; file: string; size: number }[]>;
  export default toolchains;
}

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*.cpp" {
  const text: string;
  export default text;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<Parameters<typeof import("pyodide").loadPyodide>[0]>["createPyodideModule"];
  export default create;
}
