out vec4 body;    // the colour, and the depth in metres
out vec4 surface; // where to read two layers of ripples
out vec4 white;   // the colour of foam, and how steeply the water falls
out vec2 streak;
out vec2 surf;    // how white the breakers are, and how far one has come
out float detail;

void main() {
	gl_Position = toClip * vec4(position, 1.0);
	float depth = colour.r * 5.0 - 1.0, fall = colour.g;
	vec4 air = haze(position);
	float hazy = air.a;
	float glancing = pow(1.0 - abs(normalize(eye - position).y), 6.0);
	vec3 water = mix(shallows, deeps, clamp(depth * 0.42, 0.0, 1.0) * (1.0 - fall));
	water = mix(water, mix(zenith, horizon, 0.7), max(0.42 * glancing, 0.6 * fall));
	vec3 light = min(1.1 * sky + sun * toSun.y, 1.0);
	water += glancing * glareToward(normalize(position - eye));
	body = vec4(mix(water * light, air.rgb, hazy), depth - 0.03 * sin(cycle(0.2)));
	white = vec4(mix(light, air.rgb, hazy), fall);
	detail = clamp(1.0 - distance(position, eye) / 220.0, 0.0, 1.0);
	surf = vec2(colour.b * clamp(1.25 - 0.6 * depth, 0.0, 1.0), 1.7 * depth + fract(seconds * 0.2));

	// Ripples drift on the level, and streaks follow the height down a slope.
	vec2 spot = position.xz * 0.013 + vec2(0.0, 0.004 * position.y);
	surface = vec4(spot + seconds * vec2(0.004, 0.003), spot.yx * 1.7 - seconds * 0.005);
	streak = vec2((position.x + 0.6 * position.z) * 0.075, position.y * 0.009 + seconds * 0.07);
}
