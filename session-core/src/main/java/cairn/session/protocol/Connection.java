package cairn.session.protocol;

import cairn.mapfile.coord.SessionGrid;
import java.util.function.Consumer;

/**
 * One account's game session, through any hand-overs. It keeps the server answered by itself, but ends as lost if
 * megabytes of events go undrained. Nothing blocks, and an order that the session cannot take just now is dropped.
 */
public interface Connection {
    /** Hands over the events that have arrived, in order, on the calling thread. The last is {@link Event.Closed}. */
    void drain(Consumer<Event> consumer);

    /** Enters the world as a character that was offered. */
    void play(String character);

    /** Leaves the world for the character list. */
    void switchCharacter();

    /**
     * Asks for a grid, held or not. The request is repeated for four seconds and then forgotten, so ask again while the
     * grid is still wanted; asking while it is outstanding does nothing.
     */
    void requestGrid(SessionGrid grid);

    /** Walks in a straight line. */
    default void walkTo(SessionPoint target) {
        clickGround(target, Click.LEFT);
    }

    /** Like every click, it first cancels an open flower menu. */
    void clickGround(SessionPoint target, Click click);

    /** Clicks an object as a whole. The point is the ground under the pointer, where a left click walks to. */
    void clickObject(long objectId, SessionPoint ground, Click click);

    /** Clicks the part of an object's model that is a door, which lies at the given point. */
    void clickDoor(long objectId, SessionPoint door, int mesh, Click click);

    void send(Command command);

    void say(ChatChannel channel, String text);

    /** Logs out. {@link Event.Closed} follows once the server has answered, or has had time to. */
    void close();
}
