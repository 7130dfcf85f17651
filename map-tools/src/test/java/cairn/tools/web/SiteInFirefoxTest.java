package cairn.tools.web;

import java.io.IOException;
import java.nio.file.Path;

class SiteInFirefoxTest extends SiteInBrowser {
    @Override
    Browser launch(Path profile) throws IOException {
        return new Firefox(profile);
    }
}
