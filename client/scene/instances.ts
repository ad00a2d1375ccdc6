import {
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type BufferGeometry,
  type Material,
} from "three";

const FIRST_CAPACITY = 64;

/** Any number of copies of a shape in one draw call. Each copy has one `vec4` per named attribute. */
export class Instances {
  readonly mesh: Mesh<InstancedBufferGeometry, Material>;
  private buffer!: InstancedInterleavedBuffer;
  private readonly stride: number;
  private written = 0;

  constructor(
    shape: BufferGeometry,
    material: Material,
    private readonly attributes: readonly string[],
  ) {
    const geometry = new InstancedBufferGeometry();
    geometry.setIndex(shape.index);
    for (const [name, attribute] of Object.entries(shape.attributes)) geometry.setAttribute(name, attribute);
    this.mesh = new Mesh(geometry, material);
    this.mesh.frustumCulled = false;
    this.mesh.visible = false;
    this.stride = attributes.length * 4;
    this.allocate(new Float32Array(FIRST_CAPACITY * this.stride));
  }

  /** Sets the next attribute. A copy is complete once each of its attributes has been set, in order. */
  put(x: number, y: number, z: number, w: number): this {
    if (this.written === this.buffer.array.length) this.grow();
    const values = this.buffer.array;
    values[this.written++] = x;
    values[this.written++] = y;
    values[this.written++] = z;
    values[this.written++] = w;
    return this;
  }

  /** Draws the copies that were put since the last call, in place of those before. */
  commit(): void {
    this.mesh.geometry.instanceCount = this.written / this.stride;
    this.mesh.visible = this.written > 0;
    this.buffer.clearUpdateRanges();
    this.buffer.addUpdateRange(0, this.written);
    this.buffer.needsUpdate = true;
    this.written = 0;
  }

  private grow(): void {
    const values = new Float32Array(this.written * 2);
    values.set(this.buffer.array);
    // three.js cannot resize a buffer, and frees the old one only with its geometry.
    this.mesh.geometry.dispose();
    this.allocate(values);
  }

  private allocate(values: Float32Array): void {
    this.buffer = new InstancedInterleavedBuffer(values, this.stride).setUsage(DynamicDrawUsage);
    this.attributes.forEach((name, index) => {
      this.mesh.geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, index * 4));
    });
  }
}
