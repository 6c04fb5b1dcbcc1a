in vec3 ray;
out vec4 pixel;

void main() {
	vec3 toward = normalize(ray);
	float low = 1.0 - clamp(toward.y * 1.7, 0.0, 1.0);
	float sunward = max(dot(toward, toSun), 0.0);
	float glow = sunward * sunward;
	vec3 air = mix(zenith, horizon, low * low) + sun * (0.42 * glow * glow * glow);
	pixel = vec4(air + sun * 3.0 * smoothstep(0.9988, 0.9993, sunward), 1.0);
}
