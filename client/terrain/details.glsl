// Textures, raised cells and relief. A look that has none of them leaves this out.
uniform highp sampler2D details; // per kind, for its top and then its sides: a layer or -1, repeats a cell, and its height
uniform highp sampler2DArray layers;

vec4 detailOf(int kind, int face) {
  return texelFetch(details, ivec2(kind, face), 0);
}

// The gradients are those of the point, which has no jump where one kind meets another.
vec3 textured(vec3 plain, vec4 detail, vec2 point) {
  vec3 picture = textureGrad(layers, vec3(point * detail.y, detail.x), dFdx(point) * detail.y, dFdy(point) * detail.y).rgb;
  return detail.x < 0. ? plain : picture;
}

// What is built has straight edges.
bool isBuilt(int kind) {
  vec4 detail = detailOf(kind, 0);
  return detail.x >= 0. || detail.z > 0.;
}

vec4 coverAt(vec2 point) {
  return texture2D(kinds, (point + 1.) / gridSize);
}

// The slope of the hills eastwards and southwards, and their height.
vec3 hills() {
  const mat4x2 WAVES = mat4x2(.62, .21, -.27, .74, .93, -.81, 1.31, 1.17);
  const vec4 HEIGHTS = vec4(.5, .45, .2, .1);
  vec4 phases = (vMap + 1.6 * sin(vMap.yx * .31)) * WAVES;
  return vec3(WAVES * (cos(phases) * HEIGHTS), dot(sin(phases), HEIGHTS)) * coverAt(vMap).a;
}

vec3 hillNormal() {
  vec2 slope = hills().xy * 1.3;
  return normalize(vec3(-slope.x, 1., -slope.y));
}

vec3 levelColor() {
  int exact = kindAt(vMap);
  int ragged = raggedKind();
  int kind = isBuilt(exact) || isBuilt(ragged) ? exact : ragged;
  vec4 detail = detailOf(kind, 0);
  vec3 color = textured(groundColor(kind, true), detail, vMap);
  return color * (detail.x < 0. ? 1. : 1. - .6 * coverAt(vMap).g) * (1. + .2 * hills().z);
}

vec3 blockColor(int kind, vec3 point, vec3 facing) {
  vec3 top = textured(groundColor(kind, false), detailOf(kind, 0), point.xz);
  vec2 onSide = vec2(point.x * facing.z - point.z * facing.x, -point.y);
  float strata = texture2D(noise, onSide * vec2(.012, .07)).r;
  vec3 side = textured(colorOf(kind, strata) * (.7 + .25 * strata), detailOf(kind, 1), onSide);
  return abs(facing.y) > .5 ? top : side * mix(.62, 1., smoothstep(0., .8, point.y));
}
