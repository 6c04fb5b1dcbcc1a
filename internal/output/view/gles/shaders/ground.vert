out vec4 paint; // the alpha is how much of it the haze hides
flat out vec3 skylight, sunshine, veil;
#ifdef SHADOWED
out vec4 inShadowMap;
#endif
#ifdef FINE
out vec2 spot;
#endif

void main() {
	fetchCorner();
	vec3 normal = groundNormal();
	vec4 air = haze(position), here = charted(position);
#ifdef PAVING
	// Sliding toward the eye changes no pixel, and clears coarser ground far off.
	gl_Position = toClip * vec4(mix(position, eye, min(0.0003 * distance(position, eye), 0.05)), 1.0);
	paint.rgb = weathered(colour.rgb, facing.y, 0.68);
	float sheen = 0.45;
#else
	gl_Position = toClip * vec4(position, 1.0);
	paint.rgb = groundPaint(here);
	float sheen = 0.55 * (1.0 - colour.a);
#endif
	// A wet road mirrors the sky.
	float glancing = 1.0 - abs(normalize(eye - position).y);
	air.a = mix(air.a, 1.0, sheen * wet * glancing * glancing * glancing);
	paint = vec4(paint.rgb * lamplight(here) * (1.0 - here.g * vec3(0.42, 0.36, 0.28)), air.a);
	veil = air.rgb;
	skylight = facet() * ambient(normal);
	sunshine = facet() * sun * facingSun(normal) * underClouds(position);
#ifdef SHADOWED
	// The ground casts no shadow, so it can undo the casters' offset, and shadows start at their feet.
	inShadowMap = shadowPlace(position) + vec4(0.0, 0.0, 0.8 * shadowTexel, 0.0);
#endif
#ifdef FINE
	spot = position.xz;
#endif
}
