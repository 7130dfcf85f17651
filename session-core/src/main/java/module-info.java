/** Several accounts online at once, with no window. Start at {@link cairn.session.Sessions}. */
@SuppressWarnings("module") // The modules that may see internals are built after this one.
module cairn.session {
    requires transitive cairn.mapfile;
    requires transitive com.google.common;
    requires com.github.benmanes.caffeine;
    requires org.bouncycastle.provider;

    exports cairn.session;
    exports cairn.session.auth;
    exports cairn.session.net;
    exports cairn.session.protocol;
    exports cairn.session.scene;
    exports cairn.session.wire;
    exports cairn.session.internal.auth to
            cairn.testkit;
    exports cairn.session.internal.client to
            cairn.testkit;
    exports cairn.session.internal.socket to
            cairn.testkit;
    exports cairn.session.internal.wire to
            cairn.testkit;
}
