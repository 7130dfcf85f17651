package cairn.app.loop;

import cairn.render.ui.Notifier;
import cairn.session.Alert;
import cairn.session.SessionEvent;
import cairn.tools.cli.TerminalText;
import java.io.PrintWriter;

/** Answers go to standard output and messages to standard error, both with control characters removed. */
public record Terminal(PrintWriter out, PrintWriter err) implements Notifier {
    public void answer(String line) {
        out.println(TerminalText.line(line));
        out.flush();
    }

    @Override
    public void notice(String text) {
        err.println(TerminalText.line(text));
        err.flush();
    }

    @Override
    public void warn(String text) {
        notice(text);
    }

    /** Says everything here, and to another notifier as well. */
    public Notifier and(Notifier other) {
        return new Notifier() {
            @Override
            public void notice(String text) {
                Terminal.this.notice(text);
                other.notice(text);
            }

            @Override
            public void warn(String text) {
                Terminal.this.warn(text);
                other.warn(text);
            }
        };
    }

    void report(SessionEvent event) {
        if (event instanceof SessionEvent.Notice told) {
            notice(told.account() + ": " + told.text());
        } else if (event instanceof SessionEvent.CrewNotice told) {
            notice(told.text());
        } else if (event instanceof SessionEvent.AlertRaised raised
                && raised.alert().kind() != Alert.Kind.LINK) {
            notice(raised.account() + ": " + raised.alert().text());
        } else if (event instanceof SessionEvent.Left left && left.failed()) {
            notice(left.account() + ": " + left.reason());
        }
    }
}
