// Lays the shadow of one object on the shade texture, which is seen from above and runs from -1 to 1.
layout(location = 0) in vec4 vertex;
layout(location = 1) in vec4 caster; // place, radius and height, in the texture's units

out vec2 fromMiddle;

void main() {
    vec2 away = normalize(-SUN.xy);
    float fall = 0.5 * caster.w * length(SUN.xy) / SUN.z;
    float radius = 1.25 * caster.z;
    vec2 offset = away * (fall + vertex.x * (radius + 0.7 * fall)) + vec2(-away.y, away.x) * vertex.y * radius;
    fromMiddle = vertex.xy;
    gl_Position = vec4(caster.xy + offset, 0.0, 1.0);
}
