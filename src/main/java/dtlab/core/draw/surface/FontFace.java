package dtlab.core.draw.surface;

import dtlab.core.text.Resources;
import java.io.InputStream;

/** The bundled fonts. With them, Chinese looks the same on a machine that has no Chinese font. */
public enum FontFace {
    REGULAR("NotoSansSC-Regular"),
    BOLD("NotoSansSC-Bold"),
    CODE("JetBrainsMono-Medium");

    private final String file;

    FontFace(String file) {
        this.file = file;
    }

    /** The TrueType file. */
    public InputStream open() {
        return Resources.open("fonts/" + file + ".ttf");
    }
}
