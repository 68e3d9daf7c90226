package dtlab.export.page;

import dtlab.core.text.Names;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A site as a SCORM 1.2 package: one SCO, which is the site's page, and the manifest that names it. */
final class ScormPackage {
    /** Every entry has this time, so the same lessons give the same bytes. */
    private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    /** The schema's limit. */
    private static final int LONGEST_TITLE = 200;

    private static final String MANIFEST = """
            <?xml version="1.0" encoding="UTF-8"?>
            <manifest identifier="dtlab-%1$s" version="1"
                xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
                xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
              <metadata>
                <schema>ADL SCORM</schema>
                <schemaversion>1.2</schemaversion>
              </metadata>
              <organizations default="course">
                <organization identifier="course">
                  <title>%2$s</title>
                  <item identifier="lessons" identifierref="page" isvisible="true">
                    <title>%2$s</title>
                  </item>
                </organization>
              </organizations>
              <resources>
                <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="%3$s">
                  <file href="%3$s"/>
                </resource>
              </resources>
            </manifest>
            """;

    private ScormPackage() {}

    static void write(String id, String title, WebPage page, OutputStream out) throws IOException {
        String brief = Names.oneLine(title.substring(0, Math.min(title.length(), LONGEST_TITLE)));
        try (var zip = new ZipOutputStream(out)) {
            zip.putNextEntry(entry("imsmanifest.xml"));
            zip.write(MANIFEST.formatted(id, WebPage.escaped(brief), Site.INDEX).getBytes(StandardCharsets.UTF_8));
            zip.putNextEntry(entry(Site.INDEX));
            page.writeTo(zip);
        }
    }

    private static ZipEntry entry(String name) {
        var entry = new ZipEntry(name);
        entry.setTimeLocal(TIME);
        return entry;
    }
}
