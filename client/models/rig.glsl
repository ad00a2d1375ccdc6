// Moves a vertex by its bones, as baked clips have them.
uniform sampler2D rigTable; // a row for each frame, and three texels for each bone
uniform float falls; // whether it topples at death, having no clip for that

attribute vec4 bones, weights;
attribute vec4 clip; // its frame, the frame that it is fading from, how much of that is left, and whether it breathes

mat3x4 boneAt(float bone, float frame) {
  vec2 texel = 1. / vec2(textureSize(rigTable, 0));
  vec2 at = (vec2(bone * 3., frame) + .5) * texel;
  vec2 next = vec2(texel.x, 0.);
  return mat3x4(textureLod(rigTable, at, 0.), textureLod(rigTable, at + next, 0.), textureLod(rigTable, at + 2. * next, 0.));
}

mat3x4 skinAt(float frame) {
  mat3x4 sum = boneAt(bones.x, frame) * weights.x;
  if (weights.y > 0.) sum += boneAt(bones.y, frame) * weights.y;
  if (weights.z > 0.) sum += boneAt(bones.z, frame) * weights.z;
  if (weights.w > 0.) sum += boneAt(bones.w, frame) * weights.w;
  return sum;
}

mat3x4 skin() {
  mat3x4 now = skinAt(clip.x);
  return clip.z > 0. ? now * (1. - clip.z) + skinAt(clip.y) * clip.z : now;
}

#define BREATHES clip.w
#define TOPPLED (state.y * falls)
