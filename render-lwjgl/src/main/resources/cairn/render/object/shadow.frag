in vec2 fromMiddle;

out vec4 fragment;

void main() {
    fragment = vec4(fadeOut(0.62, 1.0, length(fromMiddle)));
}
