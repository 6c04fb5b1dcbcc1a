layout(location = 3) in vec4 poseX;
layout(location = 4) in vec4 poseY;
layout(location = 5) in vec4 poseZ;
layout(location = 6) in vec4 dye;
// These are the Sway and Exposed of a drawing.Instance, and then the span of the pool that it draws.
layout(location = 7) in vec4 traits;

#ifdef POOLED
uniform usampler2D poolPlaces;
uniform sampler2D poolColours;
vec3 position;
vec4 facing, colour;

// Corners beyond the span repeat its last, and so make no triangle. poolWidth in pool.go is the 1024.
void fetchCorner() {
	int corner = int(traits.z) + min(gl_VertexID, int(traits.w) - 1);
	ivec2 texel = ivec2(corner & 1023, corner >> 10);
	uvec4 bits = texelFetch(poolPlaces, texel, 0);
	position = uintBitsToFloat(bits.xyz);
	facing = vec4(ivec4(bits.wwww << uvec4(24, 16, 8, 0)) >> 24) / 127.0;
	colour = texelFetch(poolColours, texel, 0);
}
#else
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 facing;
layout(location = 2) in vec4 colour;

void fetchCorner() {}
#endif

// A veil's two passes must land on the same depths.
invariant gl_Position;

vec3 placed() {
	vec4 local = vec4(position, 1.0);
	return vec3(dot(poseX, local), dot(poseY, local), dot(poseZ, local));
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
	return vec4(0.5 + 0.5 * place, max(5.0 * length(place.xy) - 3.9, 1.0 - shadows));
}
