// Stands one copy of a Shape in the scene. ModelBuilder writes the first three attributes, and ObjectRenderer the rest.

layout(location = 0) in vec4 vertex;  // place, and how far forward a full stride swings it
layout(location = 1) in vec4 normal;
layout(location = 2) in vec4 paint;   // colour, and 1 where the copy's own tint multiplies it
layout(location = 3) in vec4 placing;
layout(location = 4) in vec4 scale;   // along the model's own axes
layout(location = 5) in vec4 turning; // cosine and sine of the facing, and the stride from -1 to 1
layout(location = 6) in vec4 tint;

out vec3 color;

void main() {
    mat3 turn = mat3(turning.x, turning.y, 0.0, -turning.y, turning.x, 0.0, 0.0, 0.0, 1.0);
    vec3 place = placing.xyz + turn * (scale.xyz * vec3(vertex.x + vertex.w * turning.z, vertex.yz));
    vec3 surface = paint.rgb * mix(vec3(1.0), tint.rgb, paint.a);
    color = mix(1.06 * lit(surface, turn * normalize(normal.xyz / scale.xyz), 1.0), HAZE, hazeAt(place));
    gl_Position = projection * vec4(place, 1.0);
}
