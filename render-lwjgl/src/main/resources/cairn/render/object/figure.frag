in vec3 color;

uniform float hidden; // 1 for the silhouette of someone who stands behind something

out vec4 fragment;

void main() {
    fragment = mix(vec4(color, 1.0), vec4(mix(color, vec3(1.0), 0.2), 0.62), hidden);
}
