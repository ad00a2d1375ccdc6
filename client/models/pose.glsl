// Poses a model's vertex. The model's axes are right, up and forward. Bones and strikes are defined by name,
// and so are BREATHES and TOPPLED, which a model's own clips can turn off.
uniform float seconds;

attribute vec4 joint; // the point that the bone turns about, and the bone
attribute vec2 rig; // the height of the hips, and whether the part is tinted
attribute vec4 place; // position in the scene, and facing
attribute vec4 motion; // stride phase, how much it walks, strike progress (1 at impact, 2 at rest), strike + .45 * stoop
attribute vec4 state; // scale, how far it has fallen, hit flash, a phase of its own
#ifdef TUMBLES
attribute vec4 turn; // a quaternion in the scene's axes, applied after the facing
#endif

vec3 pitch(vec3 p, float a) { return vec3(p.x, cos(a) * p.y - sin(a) * p.z, sin(a) * p.y + cos(a) * p.z); }
vec3 yaw(vec3 p, float a) { return vec3(cos(a) * p.x + sin(a) * p.z, p.y, cos(a) * p.z - sin(a) * p.x); }
vec3 roll(vec3 p, float a) { return vec3(cos(a) * p.x - sin(a) * p.y, sin(a) * p.x + cos(a) * p.y, p.z); }

struct Strike {
  vec3 arm; // pitch, roll, yaw
  vec3 torso; // lean, twist, step forward
  float bothArms;
};

// A strike blends from rest to its wind-up, snaps to its hit, and eases back.
Strike strikePose(int strike, float progress) {
  float snap = smoothstep(.6, 1., progress);
  float wind = smoothstep(0., .55, progress) * (1. - snap);
  float hit = snap * (1. - smoothstep(1.2, 2., progress));
  if (strike == slash)
    return Strike(wind * vec3(0., 1.3, 1.1) + hit * vec3(.5, 1.3, -1.3), wind * vec3(-.1, .7, 0.) + hit * vec3(.2, -.7, .2), 0.);
  if (strike == backslash)
    return Strike(wind * vec3(0., 1.2, -1.9) + hit * vec3(.5, 1.3, .5), wind * vec3(0., -.8, 0.) + hit * vec3(.2, .6, .2), 0.);
  if (strike == smash)
    return Strike(wind * vec3(-2.7, 0., 0.) + hit * vec3(-.2, 0., -.3), wind * vec3(-.35, .2, -.1) + hit * vec3(.55, -.2, .35), .6);
  if (strike == claw)
    return Strike(wind * vec3(-1.5, 0., .4) + hit * vec3(.3, 0., -.4), wind * vec3(-.35, 0., -.05) + hit * vec3(.4, 0., .25), 1.);
  return Strike(vec3(0.), wind * vec3(-.6, 0., -.15) + hit * vec3(.45, 0., .25), 0.);
}

vec3 poseLimb(vec3 p, int bone, Strike strike, float stride, float breath) {
  float side = bone == leftArm || bone == leftLeg ? -1. : 1.;
  if (bone == rightLeg || bone == leftLeg) return pitch(p, side * (stride * .85 + strike.torso.z * 1.2));
  if (bone == head) return yaw(pitch(p, breath * .04), sin(seconds * .7 + state.w) * .3 * BREATHES * (1. - motion.y) - strike.torso.y * .6);
  if (bone == cape) return pitch(p, motion.y * (.55 + .12 * sin(motion.x * 2. + p.y * 4.)) + breath * .04);
  vec3 arm = strike.arm * (side > 0. ? 1. : strike.bothArms);
  p = pitch(p, arm.x - side * stride * .5 + breath * .05);
  return yaw(roll(p, side * (arm.y + TOPPLED * 1.1)), side * arm.z);
}

vec3 poseCharacter(vec3 p, int bone) {
  Strike strike = strikePose(int(motion.w + .5), motion.z);
  float stride = sin(motion.x) * motion.y;
  float breath = sin(seconds * 2.4 + state.w) * (1. - state.y) * BREATHES;
  if (bone != body) p = poseLimb(p - joint.xyz, bone, strike, stride, breath) + joint.xyz;
  if (bone != rightLeg && bone != leftLeg) {
    vec3 hips = vec3(0., rig.x, 0.);
    p = pitch(yaw(p - hips, strike.torso.y + stride * .14), strike.torso.x + motion.y * .12 - state.z * .3) + hips;
    p.y += breath * .012;
  }
  return p + vec3(0., abs(cos(motion.x)) * motion.y * .07, strike.torso.z);
}

vec3 posed(vec3 p) {
  int bone = int(joint.w + .5);
  if (bone == spin) p = yaw(p, seconds * 1.6 + state.w) + vec3(0., sin(seconds * 2.2 + state.w) * .09, 0.);
  else if (bone == sway) p.xz += sin(vec2(1.3, 1.7) * seconds + state.w) * .022 * p.y;
  #ifndef SCENERY
  else if (bone != fixedBone) p = poseCharacter(p, bone);
  float stoop = max(0., motion.w - floor(motion.w + .5)) / .45;
  p.z += (p.y - rig.x) * stoop * .7 * sign(p.y - rig.x) - stoop * rig.x * .4;
  p.y *= 1. - stoop;
  #ifdef LONG
  p = roll(p, 1.5 * TOPPLED);
  #else
  p = pitch(p, -1.5 * TOPPLED);
  #endif
  p.y += .14 * TOPPLED;
  #endif
  vec2 forward = vec2(cos(place.w), sin(place.w));
  p = vec3(forward.x * p.z - forward.y * p.x, p.y, forward.y * p.z + forward.x * p.x);
  #ifdef TUMBLES
  p += 2. * cross(turn.xyz, cross(turn.xyz, p) + turn.w * p);
  #endif
  return place.xyz + state.x * p;
}
