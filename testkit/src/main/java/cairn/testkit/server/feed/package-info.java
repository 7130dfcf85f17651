/** What the server sends to one client: its link, widgets, ground, objects and time of day. */
@NullMarked
package cairn.testkit.server.feed;

import org.jspecify.annotations.NullMarked;
