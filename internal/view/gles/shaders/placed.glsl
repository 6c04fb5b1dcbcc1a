layout(location = 0) in vec3 position;
layout(location = 1) in vec4 facing;
layout(location = 2) in vec4 colour;
layout(location = 3) in vec4 poseX;
layout(location = 4) in vec4 poseY;
layout(location = 5) in vec4 poseZ;
layout(location = 6) in vec4 dye;
layout(location = 7) in float sway;

// A veil's two passes must land on the same depths.
invariant gl_Position;

vec3 placed() {
	vec4 local = vec4(position, 1.0);
	vec3 world = vec3(dot(poseX, local), dot(poseY, local), dot(poseZ, local));
	float wave = abs(2.0 * fract(seconds * 0.25 + 0.031 * poseX.w + 0.043 * poseZ.w) - 1.0);
	world.xz += vec2(1.0, 0.6) * (sway * position.y * (2.0 * smoothstep(0.0, 1.0, wave) - 1.0));
	return world;
}

vec3 placedNormal() {
	return normalize(vec3(dot(poseX.xyz, facing.xyz), dot(poseY.xyz, facing.xyz), dot(poseZ.xyz, facing.xyz)));
}

vec3 dyed() { return colour.rgb * mix(dye.rgb, vec3(1.0), colour.a); }

// Gentle slopes are lit as if steeper, so that a rider can read them.
vec3 groundNormal() { return normalize(facing.xyz * vec3(1.7, 1.0, 1.7)); }

float facet() { return 1.0 + 0.25 * facing.w; }

// The fourth part rises through 0 to 1 at the edge of the map, where shadows thin out so that none is seen to appear.
vec4 shadowPlace(vec3 world) {
	vec3 place = (toShadow * vec4(world, 1.0)).xyz;
	return vec4(0.5 + 0.5 * place, 5.0 * length(place.xy) - 3.9);
}
