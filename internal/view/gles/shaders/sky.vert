out vec3 ray;

// One triangle covers the screen, at the far plane.
void main() {
	gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 1.0, 1.0);
	vec4 far = fromClip * vec4(gl_Position.xy, 0.0, 1.0);
	ray = far.xyz;
}
