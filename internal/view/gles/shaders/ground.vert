out vec4 paint; // with the haze in alpha
flat out vec3 skylight, sunshine;
#ifdef SHADOWED
out vec3 inShadowMap;
#endif
#ifdef FINE
out vec2 spot;
#endif

void main() {
#ifdef PAVING
	// Sliding toward the eye changes no pixel, and clears coarser ground far off.
	gl_Position = toClip * vec4(mix(position, eye, min(0.0003 * distance(position, eye), 0.05)), 1.0);
#else
	gl_Position = toClip * vec4(position, 1.0);
#endif
	// Gentle slopes are lit as if steeper, so that a rider can read them.
	vec3 normal = normalize(facing.xyz * vec3(1.7, 1.0, 1.7));
	float facet = 1.0 + 0.25 * facing.w;
	paint = vec4(colour.rgb, haze(position));
	skylight = facet * ambient(normal);
	sunshine = facet * direct(normal);
#ifdef SHADOWED
	inShadowMap = shadowPlace(position);
#endif
#ifdef FINE
	spot = position.xz;
#endif
}
