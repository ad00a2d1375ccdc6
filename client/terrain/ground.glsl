// Paints the ground from a grid of tile kinds, so a map of any size is one quad.
uniform sampler2D kinds; // per cell: its kind, whether something stands on it, whether it is water, its relief
uniform sampler2D palette; // per kind: two colours, with the surface in alpha
uniform sampler2D noise;
uniform vec2 gridSize;
uniform float seconds;
varying vec2 vMap;

bool isBuilt(int kind);

// The grid has a border of one cell, which holds what lies beyond the map.
int kindAt(vec2 point) {
  return int(texelFetch(kinds, ivec2(clamp(point + 1., vec2(0.), gridSize - 1.)), 0).r * 255. + .5);
}

vec4 randomAt(vec2 cell) {
  return texelFetch(noise, ivec2(mod(cell, 64.)), 0);
}

int surfaceOf(int kind) {
  return int(texelFetch(palette, ivec2(kind, 0), 0).a * 255. + .5);
}

vec3 colorOf(int kind, float lightness) {
  return mix(texelFetch(palette, ivec2(kind, 0), 0).rgb, texelFetch(palette, ivec2(kind, 1), 0).rgb, lightness);
}

// A stone is laid whole or not at all, so paving ends raggedly, and what is under it shows in the joints.
// The top of a raised cell is all of its own kind.
vec3 layStones(vec3 under, vec4 fine, vec4 broad, int own, bool level) {
  const vec2 STONES_A_CELL = vec2(1.1, 1.4);
  float blur = length(fwidth(vMap)) * .6;
  vec2 point = (vMap + (fine.ba - .5) * .07) * STONES_A_CELL;
  point.x += randomAt(vec2(0., floor(point.y))).r;
  vec4 stone = randomAt(floor(point));
  int kind = level ? kindAt(vMap + (.5 - fract(point)) / STONES_A_CELL + (stone.ba - .5) * 1.1) : own;
  if (surfaceOf(kind) != paving || (level && isBuilt(kind))) return under;
  vec2 corner = (abs(fract(point) - .5) - .5) / STONES_A_CELL + .12;
  float inset = .1 - stone.g * .025 - length(max(corner, 0.));
  vec3 face = colorOf(kind, stone.r) * (.72 + .36 * broad.b + .2 * fine.b) * (.85 + .15 * smoothstep(0., .07, inset));
  return mix(under * .7, face, smoothstep(-blur, blur, inset));
}

vec3 rippleWater(vec3 deep, vec3 shallow, float depth) {
  float ripple = texture2D(noise, vMap * .021 + seconds * .004).r + texture2D(noise, vMap * .033 - seconds * .005).g;
  float foam = smoothstep(.72, .6, depth + (ripple - 1.) * .16);
  float glint = smoothstep(1.45, 1.55, ripple);
  return mix(shallow, deep, smoothstep(.55, 1., depth) * (1.2 - ripple * .35)) + foam * .16 + glint * shallow * .8;
}

int raggedKind() {
  return kindAt(vMap + (texture2D(noise, vMap * .031).rg - .5) * .35 + (texture2D(noise, vMap * .012).ba - .5) * .5);
}

// `level` is false on top of a raised cell, which what stands beside it does not darken.
vec3 groundColor(int kind, bool level) {
  vec4 fine = texture2D(noise, vMap * .031);
  vec4 broad = texture2D(noise, vMap * .0037);
  vec3 cover = texture2D(kinds, (vMap + 1. + (fine.ba - .5) * .3) / gridSize).rgb;
  // Triangular facets match the models.
  vec2 skewed = (vMap + (broad.ba - .5) * 2.5) * mat2(1., .5, 0., 1.12) * 1.1;
  vec4 facets = randomAt(floor(skewed));
  float facet = fract(skewed.x) > fract(skewed.y) ? facets.r : facets.g;
  vec3 earth = colorOf(kind, smoothstep(.1, .9, broad.r * .62 + facet * .22 + fine.a * .16));
  vec3 land = layStones(surfaceOf(kind) == paving ? earth * vec3(.55, .6, .45) : earth, fine, broad, kind, level);
  if (surfaceOf(kind) == water) return rippleWater(colorOf(kind, 0.), colorOf(kind, 1.), cover.b);
  return land * (1. - float(level) * (.45 * cover.g + .7 * min(cover.b, .5)));
}
