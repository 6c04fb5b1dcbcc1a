uniform sampler2D chart;

// charted reads a drawing.Chart, and adds the bike's lamp to its light.
// The sizes are its ChartCells times a cell, and its ChartDepth.
vec4 charted(vec3 world) {
	vec4 here = textureLod(chart, (world.xz - chartOrigin.xz + 1.0) / 512.0, 0.0);
	float above = world.y - chartOrigin.y - 128.0 * here.b;
	here.r *= clamp(1.7 - 0.28 * abs(above), 0.0, 1.0);
	here.r += (1.0 - here.r) * 0.62 * (1.0 - smoothstep(1.0, 7.0, distance(world, headlamp)));
	return here;
}

// lamplight is what the sky's light is multiplied by, to turn it warm beside a lamp.
vec3 lamplight(vec4 here) {
	float near = smoothstep(0.5, 1.0, lamps) * here.r;
	return mix(vec3(1.0), vec3(1.28, 0.94, 0.58) / (sky + 0.5 * sun), near);
}

// Rain deepens a colour, and a depth of snow covers what faces up.
vec3 weathered(vec3 paint, float up, float depth) {
	paint *= mix(vec3(1.0), 0.62 + 0.36 * paint, wet);
	return mix(paint, vec3(0.9, 0.94, 1.0), depth * smoothstep(0.0, 0.7, snow) * smoothstep(0.95 - 0.55 * snow, 1.1 - 0.45 * snow, up));
}

// An alpha under 1 marks a lane, where wheels wear the snow thin and feet leave no mark.
vec3 groundPaint(vec4 here) {
	return weathered(mix(colour.rgb, earth, here.a * colour.a * colour.a), facing.y, mix(0.1, 0.92, colour.a));
}

// underClouds is the share of sunlight that the drifting clouds let through.
float underClouds(vec3 world) {
	vec2 spot = world.xz * 0.0031 - vec2(seconds * 0.015, 0.0);
	float bend = swell(0.83 * spot.y + 0.4 * spot.x);
	return 1.0 - cloudShade * smoothstep(0.5, 0.75, swell(spot.x + 0.4 * bend) * swell(1.3 * spot.y - 0.2 * spot.x));
}
