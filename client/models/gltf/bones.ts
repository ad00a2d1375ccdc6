import { Matrix4, SkinnedMesh, type Mesh, type Object3D, type Skeleton } from "three";

/** Numbers what moves a file's vertices: the joints of its skins, and its rigid meshes. */
export class BoneList {
  private readonly bones: { readonly node: Object3D; readonly unbind: Matrix4 }[] = [];
  private readonly firsts = new Map<Skeleton | Mesh, number>();

  constructor(private readonly scene: Object3D) {}

  /** The number of a mesh's first bone, and how many it has. */
  rangeOf(mesh: Mesh): { first: number; count: number } {
    const skeleton = skeletonOf(mesh);
    const bones = skeleton?.bones.map((node, index) => ({ node, unbind: skeleton.boneInverses[index] })) ?? [
      { node: mesh, unbind: new Matrix4() },
    ];
    const owner = skeleton ?? mesh;
    if (!this.firsts.has(owner)) this.firsts.set(owner, this.bones.push(...bones) - bones.length);
    return { first: this.firsts.get(owner)!, count: bones.length };
  }

  /** Each bone's matrix as the scene now stands, and then as `frame` places the scene. */
  pose(frame: Matrix4): Matrix4[] {
    this.scene.updateMatrixWorld(true);
    return this.bones.map(({ node, unbind }) => frame.clone().multiply(node.matrixWorld).multiply(unbind));
  }
}

export function skeletonOf(mesh: Mesh): Skeleton | undefined {
  return mesh.geometry.hasAttribute("skinIndex") && mesh instanceof SkinnedMesh ? mesh.skeleton : undefined;
}
