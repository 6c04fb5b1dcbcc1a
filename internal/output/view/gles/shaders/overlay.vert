layout(location = 0) in vec4 corner;
layout(location = 1) in vec4 colour;
uniform vec4 perPixel; // of the screen, then of the texture
out vec2 spot;
flat out vec4 tint;

void main() {
	// Later triangles are nearer, and all are nearer than the scene. mostLayered in overlay.go is the 32768.
	float depth = -1.0 + float(32768 - min(gl_VertexID / 3, 32767)) / 2097152.0;
	gl_Position = vec4(corner.xy * perPixel.xy * vec2(2.0, -2.0) + vec2(-1.0, 1.0), depth, 1.0);
	spot = corner.zw * perPixel.zw;
	tint = colour;
}
