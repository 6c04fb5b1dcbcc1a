void main() {
	fetchCorner();
	gl_Position = toShadow * vec4(placed(), 1.0);
}
