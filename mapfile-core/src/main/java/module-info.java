/** The map database. Start at {@link cairn.mapfile.MapFile}. */
@SuppressWarnings("module") // The modules that may see internals are built after this one.
module cairn.mapfile {
    requires static transitive com.google.errorprone.annotations;
    requires static transitive org.jspecify;
    requires com.github.benmanes.caffeine;
    requires com.github.luben.zstd_jni;
    requires com.google.common;
    requires java.sql;
    requires org.xerial.sqlitejdbc;

    exports cairn.mapfile;
    exports cairn.mapfile.client;
    exports cairn.mapfile.coord;
    exports cairn.mapfile.edit;
    exports cairn.mapfile.fault;
    exports cairn.mapfile.grid;
    exports cairn.mapfile.hmap;
    exports cairn.mapfile.marker;
    exports cairn.mapfile.note;
    exports cairn.mapfile.palette;
    exports cairn.mapfile.picture;
    exports cairn.mapfile.query;
    exports cairn.mapfile.resource;
    exports cairn.mapfile.route;
    exports cairn.mapfile.segment;
    exports cairn.mapfile.share;
    exports cairn.mapfile.source;
    exports cairn.mapfile.store;
    exports cairn.mapfile.internal.binary to
            cairn.session,
            cairn.testkit,
            cairn.tools;
    exports cairn.mapfile.internal.client to
            cairn.tools;
    exports cairn.mapfile.internal.codec to
            cairn.session,
            cairn.testkit;
    exports cairn.mapfile.internal.entrance to
            cairn.tools;
    exports cairn.mapfile.internal.export to
            cairn.app,
            cairn.tools;
    exports cairn.mapfile.internal.file to
            cairn.app,
            cairn.render,
            cairn.session,
            cairn.tools;
    exports cairn.mapfile.internal.paint to
            cairn.tools;
    exports cairn.mapfile.internal.parallel to
            cairn.app,
            cairn.render,
            cairn.session,
            cairn.tools;
    exports cairn.mapfile.internal.schema to
            cairn.tools;
    exports cairn.mapfile.internal.text to
            cairn.render,
            cairn.session,
            cairn.tools;
    exports cairn.mapfile.internal.zlib to
            cairn.tools;
}
