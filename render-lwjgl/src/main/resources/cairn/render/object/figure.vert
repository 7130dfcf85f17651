// Stands one copy of a Shape in the scene. Sculptor writes the first three attributes, and Figures the rest.
layout(location = 0) in vec4 vertex;  // place, and how far forward a full stride swings it
layout(location = 1) in vec4 normal;
layout(location = 2) in vec4 paint;   // colour, and 1 where the copy's own tint multiplies it
layout(location = 3) in vec4 placing; // place and scale
layout(location = 4) in vec4 turning; // cosine and sine of the facing, the stride from -1 to 1, and extra height
layout(location = 5) in vec4 tint;

out vec3 color;

void main() {
    mat2 turn = mat2(turning.x, turning.y, -turning.y, turning.x);
    vec3 own = vec3(vertex.x + vertex.w * turning.z, vertex.y, vertex.z * turning.w);
    vec3 place = placing.xyz + placing.w * vec3(turn * own.xy, own.z);
    vec3 surface = paint.rgb * mix(vec3(1.0), tint.rgb, paint.a);
    color = mix(1.06 * lit(surface, vec3(turn * normal.xy, normal.z), 1.0), HAZE, hazeAt(place));
    gl_Position = projection * vec4(place, 1.0);
}
