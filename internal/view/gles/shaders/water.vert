out vec3 world;
out vec4 state; // depth in metres, steepness, haze, and how glancing the view is

void main() {
	world = position;
	gl_Position = toClip * vec4(position, 1.0);
	float glancing = 1.0 - abs(normalize(eye - position).y);
	state = vec4(colour.r * 5.0 - 1.0, colour.g, haze(position), glancing * glancing * glancing);
}
