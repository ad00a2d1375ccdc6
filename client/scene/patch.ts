import type { IUniform, Material } from "three";

export type Uniforms = Readonly<Record<string, IUniform>>;

/** Code for the top of a shader, and code to run after each of the named chunks of three.js. */
type Additions = { readonly head: string } & Readonly<Record<string, string>>;

interface Patch {
  readonly uniforms: Uniforms;
  readonly vertex: Additions;
  readonly fragment?: Additions;
}

const added = new WeakMap<Material, Uniforms>();

/** Adds to a built-in material, which keeps its lights, shadows and fog. */
export function patched<T extends Material>(material: T, { uniforms, vertex, fragment }: Patch): T {
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = extend(shader.vertexShader, vertex);
    if (fragment) shader.fragmentShader = extend(shader.fragmentShader, fragment);
  };
  const key = JSON.stringify([vertex, fragment]);
  material.customProgramCacheKey = () => key;
  added.set(material, uniforms);
  return material;
}

export function patchedUniforms(material: Material): Uniforms {
  return added.get(material) ?? {};
}

function extend(source: string, { head, ...chunks }: Additions): string {
  for (const [chunk, code] of Object.entries(chunks)) {
    const include = `#include <${chunk}>`;
    if (!source.includes(include)) throw new Error(`this three.js shader has no ${include}`);
    source = source.replace(include, `${include}\n${code}`);
  }
  return `${head}\n${source}`;
}
