#ifdef SHADOWED
uniform sampler2DShadow shadowMap;
in vec4 inShadowMap;

float sunlit() {
#ifdef FINE
	float lit = 0.0;
	lit += texture(shadowMap, inShadowMap.xyz + shadowTexel * vec3(-0.4, -1.0, 0.0));
	lit += texture(shadowMap, inShadowMap.xyz + shadowTexel * vec3(1.0, -0.4, 0.0));
	lit += texture(shadowMap, inShadowMap.xyz + shadowTexel * vec3(0.4, 1.0, 0.0));
	lit += texture(shadowMap, inShadowMap.xyz + shadowTexel * vec3(-1.0, 0.4, 0.0));
	lit *= 0.25;
#else
	float lit = texture(shadowMap, inShadowMap.xyz);
#endif
	return clamp(inShadowMap.w, lit, 1.0);
}
#else
float sunlit() { return 1.0; }
#endif
