/** An entity this tall can hide a player's body, and is drawn with gaps as scenery is. */
export const TOWERING_CELLS = 2.5;

/** For fragment shaders: scenery at `vWorld` between the camera and its `focus` is drawn with gaps, from above. */
export const SEE_THROUGH = /* glsl */ `
  vec3 toCamera = normalize(cameraPosition - focus);
  float along = dot(vWorld - focus, toCamera);
  float hole = smoothstep(2.2, 1., distance(vWorld, focus + toCamera * along)) * smoothstep(.6, 1.6, along);
  hole *= 1. - eyeLevel;
  if (hole * .8 > fract(dot(floor(gl_FragCoord.xy), vec2(.75487766, .56984029))) && vWorld.y > .9) discard;`;
