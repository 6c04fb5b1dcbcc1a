in vec3 world;
in vec4 state;
out vec4 pixel;
uniform sampler2D noise;

void main() {
	float depth = state.x, fall = state.y, near = clamp(1.0 - 7.0 * state.z, 0.0, 1.0);
	// Ripples drift on the level, and follow the height down a slope.
	vec2 spot = world.xz * 0.013 + vec2(0.0, 0.004 * world.y);
	float ripple = textureLod(noise, spot + seconds * vec2(0.004, 0.003), 0.0).r;
	vec2 streak = vec2((world.x + 0.6 * world.z) * 0.04, world.y * 0.007 + seconds * 0.05);
	ripple = 0.5 * (ripple + textureLod(noise, fall > 0.35 ? streak : spot.yx * 1.7 - seconds * 0.005, 0.0).r);

	vec3 water = mix(shallows, deeps, clamp(depth * 0.42, 0.0, 1.0));
	water = mix(water, mix(zenith, horizon, 0.7), 0.42 * state.w * state.w);
	water += near * (0.07 * (ripple - 0.5) + 0.13 * smoothstep(0.70, 0.72, ripple));
	float shore = near * smoothstep(0.02, -0.02, depth - 0.2 * ripple - 0.03 * sin(cycle(0.2)));
	float foam = max(0.75 * shore, smoothstep(-0.06, 0.06, ripple + 0.62 * fall - 1.02));
	water = mix(water, vec3(1.0), 0.88 * foam) * min(sky + sun * toSun.y, 1.0);
	pixel = vec4(mix(water, hazeColour(state.z), state.z), 1.0);
}
