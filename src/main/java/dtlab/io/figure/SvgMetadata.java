package dtlab.io.figure;

import dtlab.core.text.InputError;
import dtlab.io.TextFiles;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.MissingResourceException;
import java.util.Optional;
import java.util.StringJoiner;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Finds the experiment in an SVG's metadata. No entity is expanded and no other file is opened. */
final class SvgMetadata {
    /** The most elements and attributes, far more than any figure has. The parser keeps each name, and each open element. */
    private static final int MOST_PARTS = 2_000_000;

    private SvgMetadata() {}

    static Optional<String> read(Path file, long maxBytes) throws IOException {
        String svg = text(file, maxBytes);
        if (svg.contains("<!ENTITY")) {
            throw new InputError("error.figure.entities");
        }
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // Java 24 lowered these, and counts each &lt; against them. With no entities, the file's size and parts bound
        // the work.
        for (String limit : List.of("maxElementDepth", "maxGeneralEntitySizeLimit", "totalEntitySizeLimit")) {
            factory.setProperty("jdk.xml." + limit, "0");
        }
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(svg));
            String found = null;
            int parts = 0;
            while (xml.hasNext()) {
                boolean element = xml.next() == XMLStreamConstants.START_ELEMENT;
                parts += element
                        ? 1 + xml.getAttributeCount() + xml.getNamespaceCount()
                        : xml.getEventType() == XMLStreamConstants.PROCESSING_INSTRUCTION ? 1 : 0;
                if (parts > MOST_PARTS) {
                    throw new InputError("error.figure.parts", MOST_PARTS);
                }
                if (element && xml.getLocalName().equals(FigureFiles.KEY)) {
                    found = "base64".equals(xml.getAttributeValue(null, "encoding"))
                            ? TextFiles.decode(Base64.getMimeDecoder().decode(content(xml)))
                            : content(xml);
                }
            }
            return Optional.ofNullable(found);
        } catch (XMLStreamException | IllegalArgumentException | MissingResourceException e) {
            // The JDK's parser lacks the message for a bad character in a DOCTYPE, and throws the last of these.
            throw new IOException(e);
        }
    }

    /** As {@code getElementText}, but without its growing buffer, which for millions of frames would fill the heap. */
    private static String content(XMLStreamReader xml) throws XMLStreamException {
        var pieces = new StringJoiner("");
        for (int event = xml.next(); event != XMLStreamConstants.END_ELEMENT; event = xml.next()) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                throw new XMLStreamException("An element inside the experiment");
            }
            if (xml.isCharacters()) {
                pieces.add(xml.getText());
            }
        }
        return pieces.toString();
    }

    private static String text(Path file, long maxBytes) throws IOException {
        FigureFiles.checkSize(Files.size(file), maxBytes);
        try {
            return TextFiles.decode(Files.readAllBytes(file)).strip();
        } catch (InputError e) {
            throw new IOException(e);
        }
    }
}
