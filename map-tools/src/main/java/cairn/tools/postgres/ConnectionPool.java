package cairn.tools.postgres;

import cairn.mapfile.fault.MapException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Deque;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;

/** Lends out a few connections, each to one thread at a time. A thread that holds one already gets the same again. */
final class ConnectionPool implements AutoCloseable {
    /** Work on a connection. */
    interface Work<T> {
        T run(Connection connection) throws SQLException;
    }

    private final PostgresLogin login;
    private final Work<?> greeting;
    private final Semaphore permits;
    private final Set<Connection> open = ConcurrentHashMap.newKeySet();
    private final Deque<Connection> idle = new ConcurrentLinkedDeque<>();

    @SuppressWarnings("ThreadLocalUsage") // Each pool has its own connections.
    private final ThreadLocal<Connection> held = new ThreadLocal<>();

    private volatile boolean closed;

    /** @param greeting runs once on each new connection */
    ConnectionPool(PostgresLogin login, int size, Work<?> greeting) {
        this.login = login;
        this.greeting = greeting;
        permits = new Semaphore(size);
    }

    <T> T use(Work<T> work) {
        try {
            Connection connection = held.get();
            return connection != null ? work.run(connection) : lend(work);
        } catch (SQLException e) {
            throw login.explain(e);
        }
    }

    private <T> T lend(Work<T> work) throws SQLException {
        permits.acquireUninterruptibly();
        try {
            Connection spare = idle.pollFirst();
            Connection connection = spare != null ? spare : connect();
            held.set(connection);
            try {
                return work.run(connection);
            } finally {
                held.remove();
                takeBack(connection);
            }
        } finally {
            permits.release();
        }
    }

    private Connection connect() throws SQLException {
        Connection connection = login.connect();
        open.add(connection);
        try {
            if (closed) {
                throw new MapException("the map at " + login.address() + " is closed");
            }
            greeting.run(connection);
            return connection;
        } catch (SQLException | RuntimeException e) {
            discard(connection);
            throw e;
        }
    }

    private void takeBack(Connection connection) throws SQLException {
        if (!connection.isClosed() && connection.getAutoCommit()) {
            idle.addFirst(connection);
            return;
        }
        // Whatever broke this one has probably broken the others.
        discard(connection);
        discardIdle();
    }

    private void discardIdle() {
        for (Connection connection = idle.poll(); connection != null; connection = idle.poll()) {
            discard(connection);
        }
    }

    private void discard(Connection connection) {
        open.remove(connection);
        try {
            connection.close();
        } catch (SQLException alreadyBroken) {
            // The server rolls back what a lost connection left open.
        }
    }

    /** Also cuts off the connections in use, so that closing never waits for the network. */
    @Override
    public void close() {
        closed = true;
        discardIdle();
        for (Connection busy : open) {
            try {
                busy.abort(Runnable::run);
            } catch (SQLException alreadyBroken) {
                // There is nothing left to cut off.
            }
        }
    }
}
