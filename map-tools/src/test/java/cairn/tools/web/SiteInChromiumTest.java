package cairn.tools.web;

import java.io.IOException;
import java.nio.file.Path;

class SiteInChromiumTest extends SiteInBrowser {
    @Override
    Browser launch(Path profile) throws IOException {
        return new Chromium(profile);
    }
}
