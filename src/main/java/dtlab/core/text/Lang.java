package dtlab.core.text;

import java.util.List;
import java.util.Locale;

/** The languages of the interface and the lessons. */
public enum Lang {
    EN,
    ZH;

    /** The name used in files and on the command line. */
    public String code() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Reads {@code en} or {@code zh}, also with a region such as {@code zh-CN}. */
    public static Lang parse(String code) {
        return Names.pick(code.split("[-_]", -1)[0], List.of(values()), Lang::code, "noun.language");
    }

    /** Chinese on a system that is set to Chinese, otherwise English. */
    public static Lang ofSystem() {
        return Locale.getDefault().getLanguage().equals("zh") ? ZH : EN;
    }
}
