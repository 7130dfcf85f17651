package cairn.session.protocol;

/** Something that the player tells the game, other than a click on the world or a line of chat. */
public sealed interface Command {
    /** Picks a flower menu's choice, counted from 0. */
    record Choose(FlowerMenu menu, int index, int modifiers) implements Command {}

    record CancelMenu() implements Command {}

    record Press(ServerWindow.Button button) implements Command {}

    /** Enters text in a field, as the Enter key does. */
    record Submit(ServerWindow.Field field, String text) implements Command {}

    record SetChecked(ServerWindow.CheckBox box, boolean checked) implements Command {}

    /** Only a request: the window stays until the server removes it. */
    record CloseWindow(ServerWindow window) implements Command {}

    record SetSpeed(Speed speed) implements Command {}

    record ToggleSwimming() implements Command {}

    record TravelToHearth() implements Command {}

    /** Stops waiting for a server that has gone quiet, and ends the session as {@link Ending#LOST}. */
    record GiveUpLink() implements Command {}

    /** Has the server acknowledge a message. {@link Event.LinkChanged} says whether it did, within three seconds. */
    record CheckLink() implements Command {}
}
