flat out vec4 shaded;
#ifdef SHADOWED
flat out vec3 sunshine;
out vec4 inShadowMap;
#endif

void main() {
#ifdef GROUND
	vec3 world = position, normal = groundNormal(), paint = colour.rgb * facet();
#else
	vec3 world = placed(), normal = placedNormal(), paint = dyed();
#endif
	gl_Position = toClip * vec4(world, 1.0);
#if defined(GLOW)
	shaded = vec4(paint, dye.a);
#elif defined(CLOUD)
	vec3 white = mix(mix(horizon, zenith, 0.16), sun + sky, smoothstep(-0.9, 0.5, normal.y + 0.5 * dot(normal, toSun)));
	shaded = vec4(mix(min(white, 1.0) * dye.rgb, horizon, 0.4 * haze(world)), 1.0);
#else
	float hazy = haze(world);
	shaded = vec4(mix(paint * ambient(normal), hazeColour(hazy), hazy), dye.a);
	vec3 light = paint * direct(normal) * (1.0 - hazy);
#ifdef SHADOWED
	sunshine = light;
	inShadowMap = shadowPlace(world);
#else
	shaded.rgb += light;
#endif
#endif
}
