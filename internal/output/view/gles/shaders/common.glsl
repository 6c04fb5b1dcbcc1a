precision highp int;
precision highp sampler2DShadow;
precision highp usampler2D;

// The order is that of the frameUniforms struct.
layout(std140) uniform Frame {
	mat4 toClip;
	mat4 fromClip;
	mat4 toShadow;
	vec3 eye;      float seconds;
	vec3 toSun;    float hazeDistance;
	vec3 sun;      float shadowTexel;
	vec3 sky;      float lamps;
	vec3 bounce;
	vec3 zenith;   float wet;
	vec3 horizon;  float snow;
	vec3 toDisc;   float cloudShade;
	vec3 glare;    float clearAir;
	vec3 chartOrigin; float shadows;
	vec3 headlamp;
	vec3 shallows;
	vec3 deeps;
	vec3 earth;
};

// A whole number of these cycles fits the period in which seconds wraps.
float cycle(float perSecond) { return 6.2831853 * fract(seconds * perSecond); }

// swell is a cheap wave from 0 to 1 and back, once for each whole number.
float swell(float phase) { return smoothstep(0.0, 1.0, abs(2.0 * fract(phase) - 1.0)); }

// The air glows round the sun.
vec3 glareToward(vec3 way) {
	float near = max(0.5 + 0.5 * dot(way, toDisc), 0.0);
	near *= near;
	near *= near;
	return glare * near * near;
}

// haze returns the colour of the air before a point, and how much of the point it hides.
// Thin haze is blue, and thick haze is the colour of the horizon.
vec4 haze(vec3 world) {
	float away = distance(world, eye), far = max(away - clearAir, 0.0);
	float amount = 0.95 * far / (far + hazeDistance);
	return vec4(mix(mix(zenith, horizon, 0.5), horizon, amount * amount) + glareToward((world - eye) / away), amount);
}

// A little light from one side keeps the shape of what is in shade.
vec3 ambient(vec3 normal) {
	return mix(bounce, sky, 0.5 + 0.5 * normal.y) * (1.0 + 0.11 * dot(normal.xz, vec2(-toSun.z, toSun.x)));
}

float facingSun(vec3 normal) { return clamp(1.15 * dot(normal, toSun) + 0.08, 0.0, 1.0); }
