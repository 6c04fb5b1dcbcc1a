flat out vec4 shaded; // the alpha is 1 for a face that shines
out vec3 tint;
#ifdef SHADOWED
flat out vec3 sunshine;
out vec4 inShadowMap;
#endif

void main() {
	fetchCorner();
	vec3 world = placed(), normal = placedNormal();
	gl_Position = toClip * vec4(world, 1.0);
	vec4 air = haze(world);
	vec3 paint = weathered(dyed(), normal.y, traits.y) * (1.0 - air.a);

	// Sunlight comes through leaves, which are the dyed faces of what sways.
	float leaf = step(0.001, traits.x) * (1.0 - colour.a);
	vec3 sunny = paint * sun * underClouds(world);
	float through = leaf * (0.3 + 0.2 * normal.y);
	vec3 light = sunny * max(facingSun(normal) - through, 0.0);
	// An alpha just short of 1 marks a face that shines at night, in a copy whose dye is not black.
	float lit = smoothstep(0.15, 0.6, lamps) * step(0.5, colour.a) * step(colour.a, 0.99) * step(0.01, dye.r);
	shaded = vec4(mix(paint * ambient(normal) + sunny * through + air.rgb * air.a, vec3(1.0, 0.84, 0.44), lit), lit);
	light *= 1.0 - lit;
	tint = mix(lamplight(charted(world)) * (1.0 + facing.w), vec3(1.0), air.a);
#ifdef SHADOWED
	sunshine = light;
	inShadowMap = shadowPlace(world);
#else
	shaded.rgb += light;
#endif
}
