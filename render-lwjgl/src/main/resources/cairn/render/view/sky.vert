layout(location = 0) in vec4 vertex;

out vec3 sight;

void main() {
    sight = (inverse(projection) * vec4(vertex.xy, 0.0, 1.0)).xyz;
    gl_Position = vec4(vertex.xy, 1.0, 1.0);
}
