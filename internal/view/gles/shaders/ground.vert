out vec3 paint;
flat out vec3 skylight, sunshine, veil;
out vec4 inShadowMap;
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
	vec3 normal = groundNormal();
	float hazy = haze(position);
	paint = colour.rgb;
	veil = hazeColour(hazy) * hazy;
	skylight = (1.0 - hazy) * facet() * ambient(normal);
	sunshine = (1.0 - hazy) * facet() * direct(normal);
	// The ground casts no shadow, so it can undo the casters' offset, and shadows start at their feet.
	inShadowMap = shadowPlace(position) + vec4(0.0, 0.0, 0.8 * shadowTexel, 0.0);
#ifdef FINE
	spot = position.xz;
#endif
}
