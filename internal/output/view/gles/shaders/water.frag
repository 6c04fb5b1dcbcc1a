in vec4 body, surface, white;
in vec2 streak, surf;
in float detail;
out vec4 pixel;
uniform sampler2D noise;

void main() {
	float fall = white.a;
	float first = textureLod(noise, surface.xy, 0.0).r, second = textureLod(noise, fall > 0.36 ? streak : surface.zw, 0.0).r;
	float ripple = mix(first, second, 0.5 + 0.35 * fall);
	vec3 water = body.rgb + detail * (0.07 + 0.12 * fall) * (ripple - 0.5);
	float glint = 0.3 * step(0.71, ripple), shore = 0.7 * clamp(0.5 - 25.0 * (body.a - 0.2 * ripple), 0.0, 1.0);
	float foam = 0.9 * clamp(0.5 + 12.0 * (ripple + 0.56 * fall - 1.0), 0.0, 1.0);
	float breaker = surf.x * clamp(9.0 * (0.36 - fract(surf.y + 0.6 * ripple)), 0.0, 1.0);
	pixel = vec4(mix(mix(water, white.rgb, breaker), white.rgb, max(detail * max(glint, shore), foam * max(detail, fall * fall))), 1.0);
}
