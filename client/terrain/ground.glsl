// Paints the ground from a grid of tile kinds, so a map of any size is one quad.
uniform sampler2D kinds; // per cell: its kind, whether something stands on it, whether it is water
uniform sampler2D palette; // per kind: two colours, with the surface in alpha
uniform sampler2D noise;
uniform vec2 gridSize;
uniform float seconds;
varying vec2 vMap;

// The grid has a border of one cell, which holds what lies beyond the map.
int kindAt(vec2 point) {
  return int(texelFetch(kinds, ivec2(clamp(point + 1., vec2(0.), gridSize - 1.)), 0).r * 255. + .5);
}

vec4 randomAt(vec2 cell) {
  return texelFetch(noise, ivec2(mod(cell, 64.)), 0);
}

vec3 paveStones(vec3 dark, vec3 light, float wear) {
  vec2 point = vMap * vec2(1., 1.5);
  point.x += randomAt(vec2(0., floor(point.y))).r;
  vec4 stone = randomAt(floor(point));
  vec2 inset = (.5 - abs(fract(point) - .5)) / vec2(1., 1.5);
  float blur = length(fwidth(vMap));
  float face = smoothstep(.02 - blur, .04 + blur, min(inset.x, inset.y));
  vec3 color = mix(dark, light, stone.r) * (.8 + .4 * wear) * (stone.g < .07 ? .7 : 1.);
  return mix(dark * vec3(.4, .48, .38), color, face);
}

vec3 rippleWater(vec3 deep, vec3 shallow, float depth) {
  float ripple = texture2D(noise, vMap * .021 + seconds * .004).r + texture2D(noise, vMap * .033 - seconds * .005).g;
  float foam = smoothstep(.72, .6, depth + (ripple - 1.) * .16);
  float glint = smoothstep(1.45, 1.55, ripple);
  return mix(shallow, deep, smoothstep(.55, 1., depth) * (1.2 - ripple * .35)) + foam * .16 + glint * shallow * .8;
}

vec3 groundColor() {
  vec4 fine = texture2D(noise, vMap * .031);
  vec4 broad = texture2D(noise, vMap * .0037);
  vec3 cover = texture2D(kinds, (vMap + 1. + (fine.ba - .5) * .3) / gridSize).rgb;
  int kind = kindAt(vMap + (fine.rg - .5) * .6 + (texture2D(noise, vMap * .012).ba - .5) * .5);
  vec4 dark = texelFetch(palette, ivec2(kind, 0), 0);
  vec3 light = texelFetch(palette, ivec2(kind, 1), 0).rgb;
  int surface = int(dark.a * 255. + .5);
  if (surface == water) return rippleWater(dark.rgb, light, cover.b);
  float shade = 1. - .45 * cover.g - .7 * min(cover.b, .5);
  if (surface == paving) return paveStones(dark.rgb, light, broad.b * .6 + fine.b * .4) * shade;
  // Triangular facets match the models.
  vec2 skewed = (vMap + (broad.ba - .5) * 2.5) * mat2(1., .5, 0., 1.12) * 1.1;
  vec4 facets = randomAt(floor(skewed));
  float facet = fract(skewed.x) > fract(skewed.y) ? facets.r : facets.g;
  return mix(dark.rgb, light, smoothstep(.1, .9, broad.r * .62 + facet * .22 + fine.a * .16)) * shade;
}
