/**
 * For fragment shaders, after `colorspace_fragment`. At eye level the fog goes by distance and not by depth, so that
 * it hides as much at the sides of the picture as in its middle.
 */
export const ROUND_FOG = "#define vFogDepth mix(vFogDepth, length(vViewPosition), eyeLevel)";

/** One at eye level, and zero from above. */
export const EYE_LEVEL = "uniform float eyeLevel;";
