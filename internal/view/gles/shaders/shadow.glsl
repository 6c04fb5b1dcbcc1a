#ifdef SHADOWED
uniform sampler2DShadow shadowMap;
in vec3 inShadowMap;

// Shadows thin out toward the edge of the map, so that none is seen to appear.
float sunlit() {
#ifdef FINE
	float lit = 0.0;
	lit += texture(shadowMap, inShadowMap + shadowTexel * vec3(-0.4, -1.0, 0.0));
	lit += texture(shadowMap, inShadowMap + shadowTexel * vec3(1.0, -0.4, 0.0));
	lit += texture(shadowMap, inShadowMap + shadowTexel * vec3(0.4, 1.0, 0.0));
	lit += texture(shadowMap, inShadowMap + shadowTexel * vec3(-1.0, 0.4, 0.0));
	lit *= 0.25;
#else
	float lit = texture(shadowMap, inShadowMap);
#endif
	vec2 off = inShadowMap.xy - 0.5;
	return max(lit, clamp(dot(off, off) * 11.0 - 1.7, 0.0, 1.0));
}
#else
float sunlit() { return 1.0; }
#endif
