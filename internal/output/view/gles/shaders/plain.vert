#ifdef CLOUD
out vec4 shaded;
#else
flat out vec4 shaded;
#endif
#ifdef GLOW
out float opacity;
#endif

void main() {
	fetchCorner();
	vec3 world = placed(), normal = placedNormal(), paint = dyed();
	gl_Position = toClip * vec4(world, 1.0);
#if defined(GLOW)
	shaded = vec4(paint, 1.0);
	opacity = dye.a * (1.0 + facing.w);
#elif defined(TINT)
	shaded = dye;
#elif defined(BRIGHT)
	shaded = vec4(paint * (0.96 + 0.14 * normal.y + 0.12 * normal.x), 1.0);
#elif defined(CLOUD)
	// The relief of a cloud rises from its base to its top.
	float top = smoothstep(-0.9, 0.6, 2.0 * facing.w + 0.25 * normal.y + 0.3 * dot(normal, toSun));
	vec3 white = mix(mix(horizon, zenith, 0.2), min(0.9 * sun + 1.05 * sky, 1.0), top) * dye.rgb;
	vec4 air = haze(world);
	shaded = vec4(mix(white + 0.5 * glareToward(normalize(world - eye)), air.rgb, 0.75 * air.a * air.a), 1.0);
#elif defined(GROUND)
	normal = groundNormal();
	vec4 air = haze(world), here = charted(world);
	paint = groundPaint(here) * facet() * lamplight(here);
	shaded = vec4(mix(paint * (ambient(normal) + sun * facingSun(normal) * underClouds(world)), air.rgb, air.a), 1.0);
#else
	shaded = vec4(paint * (1.0 + facing.w) * (ambient(normal) + sun * facingSun(normal)), dye.a);
#endif
}
