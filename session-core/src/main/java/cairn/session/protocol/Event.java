package cairn.session.protocol;

import cairn.mapfile.coord.GridBounds;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.coord.SessionTile;
import cairn.mapfile.grid.Grid;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.marker.MarkerStyle;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/** Something that the server said, with widgets and resource ids already worked out. Text is the server's, unchecked. */
public sealed interface Event {
    /** The handshake was accepted. */
    record Connected(boolean encrypted) implements Event {}

    /** The character list so far. Nothing marks its end, so it comes again as it grows. */
    record CharactersOffered(List<String> names) implements Event {}

    /** A character is in the world that {@code genus} names. */
    record EnteredWorld(String character, String genus) implements Event {}

    /** The character is out of the world, and the session goes on. */
    record LeftWorld() implements Event {}

    /** Which object is the player's, and where to look while it is missing. */
    record ViewChanged(OptionalLong player, SessionPoint centre) implements Event {}

    /** A grid that was asked for, or a held one that the server changed. */
    record GridArrived(SessionGrid at, GridId id, Grid grid) implements Event {}

    /** Forget the grids outside these session coordinates. */
    record GridsTrimmed(GridBounds kept) implements Event {}

    /**
     * Coordinates mean other ground from now on: forget every grid. Objects stay until they are moved or removed. A
     * grid from before may still arrive, and looks like any other.
     */
    record Rebased() implements Event {}

    /** An object came into view, or changed. */
    record ObjectChanged(GameObject object) implements Event {}

    record ObjectRemoved(long id) implements Event {}

    /** An effect or a sound began on an object. One that the server marks as old is not reported. */
    record EffectStarted(long objectId, ResourceRef effect) implements Event {}

    /** A sound with no place. Volume and speed are factors. */
    record Sound(ResourceRef resource, double volume, double speed) implements Event {}

    record Notice(String text, boolean error) implements Event {}

    record ChatOpened(ChatChannel channel) implements Event {}

    record ChatClosed(ChatChannel channel) implements Event {}

    /** A line of chat. The speaker is empty for the player's own lines, the server's, and a stranger's. */
    record ChatLine(ChatChannel channel, Optional<String> speaker, boolean own, String text) implements Event {}

    /** The server marks a tile. With no name, the icon's tooltip stands in. */
    record MarkerOffered(SessionTile at, MarkerStyle.Icon icon, Optional<String> name) implements Event {}

    /** A meter's level, from 0 to 1. */
    record MeterChanged(Meter meter, double level) implements Event {}

    /** Both are empty while the character has no speed of its own, as in a boat. */
    record SpeedChanged(Optional<Speed> current, Optional<Speed> highest) implements Event {}

    record SwimmingChanged(boolean on) implements Event {}

    /** The objects that the character is in a fight with. */
    record FightChanged(Set<Long> opponents) implements Event {}

    /** The bodies of the party's members. */
    record PartyChanged(Set<Long> members) implements Event {}

    /** Somebody was added to the kin list, or changed. */
    record KinChanged(Kin kin) implements Event {}

    record KinRemoved(int id) implements Event {}

    /** The flower menu that is open now, if any. */
    record MenuChanged(Optional<FlowerMenu> menu) implements Event {}

    /** All the windows that are open now, oldest first. */
    record WindowsChanged(List<ServerWindow> windows) implements Event {}

    /** The server has not answered for some seconds, or is answering again. */
    record LinkChanged(boolean quiet) implements Event {}

    /** The session moved to another server. Forget everything: characters, world, grids, objects and channels. */
    record HandedOver() implements Event {}

    /** The last event. The message is for the player. */
    record Closed(Ending ending, String message) implements Event {}

    /** An action that takes time, such as travel to the hearth, has got further or has ended. */
    record ActionProgressed(boolean running) implements Event {}
}
