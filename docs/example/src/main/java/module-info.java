/** Needed only to run the example on the module path. */
module example {
    requires cairn.mapfile;
}
