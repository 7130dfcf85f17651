/** Positional sound on OpenAL, with stand-ins for what the game's resources do not supply. */
@NullMarked
package cairn.render.sound;

import org.jspecify.annotations.NullMarked;
