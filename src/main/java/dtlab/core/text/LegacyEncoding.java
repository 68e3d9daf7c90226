package dtlab.core.text;

/**
 * The encodings in which Windows saves "ANSI" text and the names in a zip, each with a model of the text that people
 * write in it. A reading's cost is about how many bits of surprise it holds: a common character in its usual place is
 * cheap, and a rare one is dear. The national standards put their common characters in one block, so no large table is
 * needed.
 */
public enum LegacyEncoding {
    /** GB18030 includes GBK. */
    CHINESE("GB18030", "GBK", -5, ""),
    BIG5("Big5", "Big5", 0, ""),
    JAPANESE("windows-31j", "Shift-JIS", 0, ""),
    KOREAN("windows-949", "EUC-KR", 3, ""),
    WESTERN("windows-1252", "Windows-1252", 0, "éèàáäãçêíñóõöüúßåøæ"),
    CENTRAL_EUROPEAN("windows-1250", "Windows-1250", 5, "áéíóúýčěřšžůąćęłńśżöüőűăş"),
    TURKISH("windows-1254", "Windows-1254", 4, "çğışöü"),
    CYRILLIC("windows-1251", "Windows-1251", 0, "оеаинтсрвлкмдпуяыьі"),
    GREEK("windows-1253", "Windows-1253", 4, "αοιετνηυρπκμλσςάέίόή"),
    /** Only for file names. Its letters include those of code page 437. */
    DOS_WESTERN("IBM850", "CP850", 0, WESTERN.letters),
    DOS_CYRILLIC("IBM866", "CP866", 0, CYRILLIC.letters);

    private static final int FREQUENT = 8;
    private static final int COMMON = 12;
    private static final int RARE = 18;
    private static final int UNHEARD_OF = 26;

    private static final String FREQUENT_HAN = "的一是不了在有人中大上下可以和要到出用也就能生行方法成分前加小多定如果本位重力速度移跳步秒"
            + "每新文件名目表示使程式正最高子地自作取物理角色球格值器入效指率固第次左右向化失或存未我他你"
            + "之得而年去都同起看天好部其些主心因只想日者意把性此已工明全三又外等相信利身被回特代平比更打"
            + "情合所通常量算元接解原提立直系源空放改模除查案字列型保包始停限制建排置按完找息差落碰撞这个"
            + "们为时间动帧数后会对发开关没无变标设试验题实现游戏跃来说过于还进样从长点将两机当问应体与么"
            + "种经学级选项类号区结组线显图输错误据换单统处检资运转這個們為時間動幀數後會對發開關沒無變標"
            + "設試驗題實現遊戲躍來說過於還進樣從長點將兩機當問應體與麼種經學級選項類號區結組線顯圖輸錯誤"
            + "據換單統處檢資運轉檔並";
    private static final String FREQUENT_HANGUL = "이다는의에을를하가고지기로한서은사리도자수시어대일정인스나아니있없습합해들적부보그제상전게"
            + "주라용으만구과성소장여동요면화트드프파설치터문모비경내임간력중속점레실업오위할음션미크름테"
            + "법공것되된않우연계개신원분세무마러명선식입출행작조표데결형방유바록값변저재호회체";

    private final String charset;
    private final String title;

    private final int handicap;
    private final String letters;

    /**
     * @param handicap bits that are added to each reading, since more users have one encoding than another
     * @param letters the commonest small ones, if each character is one byte
     */
    LegacyEncoding(String charset, String title, int handicap, String letters) {
        this.handicap = handicap;
        this.letters = letters;
        this.charset = charset;
        this.title = title;
    }

    /** The name by which both Java and a browser know it. */
    public String charset() {
        return charset;
    }

    /** The name by which users know it. */
    String title() {
        return title;
    }

    /** A reading that costs more bits than this for each character beyond ASCII is no language's text. */
    int mostBits() {
        return letters.isEmpty() ? RARE + 2 : COMMON;
    }

    /** @param text what {@code bytes} say in this encoding */
    int cost(byte[] bytes, String text) {
        int cost = handicap;
        int at = 0;
        for (int i = 0; i < text.length() && at < bytes.length; i += Character.charCount(text.codePointAt(i))) {
            int lead = bytes[at++] & 0xFF;
            if (lead < 0x80) {
                continue;
            }
            char before = i > 0 ? text.charAt(i - 1) : ' ';
            char after = i + 1 < text.length() ? text.charAt(i + 1) : ' ';
            if (!letters.isEmpty()) {
                cost += letters.charAt(0) < 0x370
                        ? latin(before, text.charAt(i), after)
                        : otherAlphabet(before, text.charAt(i), after);
            } else if (lead == 0x80 || at == bytes.length || (this == JAPANESE && lead >= 0xA0 && lead < 0xE0)) {
                cost += COMMON;
            } else {
                int trail = bytes[at++] & 0xFF;
                // Only GB18030's characters of four bytes have a digit here.
                at += trail < 0x40 ? 2 : 0;
                int own = trail < 0x40 ? UNHEARD_OF : doubleByte(lead, trail, text.charAt(i));
                boolean splitsWord = isAsciiLetter(before) && (isAsciiLetter(after) || isAsciiLetter((char) trail));
                // Of these languages, only Korean has spaces between its words.
                boolean spaced = this != KOREAN && before == ' ' && i > 1 && text.charAt(i - 2) > 0x3400;
                cost += own + (splitsWord && text.charAt(i) > 0x3040 ? 6 : 0) + (spaced ? 3 : 0);
            }
        }
        return cost;
    }

    private int doubleByte(int lead, int trail, char c) {
        if ((this == KOREAN ? FREQUENT_HANGUL : FREQUENT_HAN).indexOf(c) >= 0) {
            return this == KOREAN ? FREQUENT - 1 : FREQUENT;
        } else if ("，。、：；！？（）“”‘’「」…—·×°≈→Δαβθπω\u3000".indexOf(c) >= 0) {
            return FREQUENT;
        }
        int code = lead << 8 | trail;
        boolean inGrid = lead >= 0xA1 && trail >= 0xA1;
        return switch (this) {
            case CHINESE -> {
                if (inGrid && lead >= 0xB0 && lead <= 0xF7) {
                    yield lead <= 0xD7 ? COMMON : RARE - 1;
                }
                // Outside GB2312's grid, GBK has the traditional characters.
                yield inGrid && lead <= 0xA9 ? RARE : c >= 0x4E00 && c < 0xA000 ? RARE - 2 : UNHEARD_OF;
            }
            case BIG5 -> code < 0xA440 ? RARE - 2 : code <= 0xC67E ? COMMON : code >= 0xC940 ? RARE + 2 : UNHEARD_OF;
            case JAPANESE -> c > 0x3040 && c <= 0x30FC ? FREQUENT - 1 : code <= 0x9872 ? COMMON + 1 : UNHEARD_OF - 4;
            default -> inGrid && lead >= 0xB0 && lead <= 0xC8 ? hangul(c) : inGrid ? RARE + 2 : UNHEARD_OF;
        };
    }

    /** Most syllables have a plain first consonant, one of a few vowels, and one of a few endings. Unicode numbers them so. */
    private static int hangul(char c) {
        int syllable = c - 0xAC00;
        boolean tense = (0b10_0101_0001_0010 >> (syllable / 588) & 1) != 0;
        boolean usualVowel = (0b1_0110_0011_0011_0111_0011 >> (syllable / 28 % 21) & 1) != 0;
        boolean usualEnding = (0b10_0011_0000_0001_0001_0011 >> (syllable % 28) & 1) != 0;
        return !tense && usualVowel && usualEnding ? COMMON - 1 : COMMON + 4;
    }

    /** Accented letters stand among plain ones, and seldom together. */
    private int latin(char before, char c, char after) {
        if (c < 0xC0 || c > 0x17F || c == '×' || c == '÷') {
            return symbol(before, c, after);
        }
        char small = Character.toLowerCase(c);
        int own = letters.indexOf(small) >= 0 ? 5 : "ðþÿýŕĺ".indexOf(small) >= 0 ? COMMON + 2 : FREQUENT + 1;
        // These end Italian words, and are Czech letters anywhere else.
        own += "ìòù".indexOf(small) >= 0 && Character.isLetter(after) ? 5 : 0;
        boolean crowded = before >= 0x80 && c != 'ß' && Character.toLowerCase(before) != 'ç';
        boolean alone = !isAsciiLetter(before) && !isAsciiLetter(after) && (crowded || after >= 0x80);
        int capital = c == small || Character.isUpperCase(before) ? 0 : Character.isLowerCase(before) ? COMMON : 3;
        return own + capital + (crowded ? 3 : 0) + (alone ? 5 : 0);
    }

    /** Greek and Cyrillic letters stand together, and never among Latin ones. */
    private int otherAlphabet(char before, char c, char after) {
        if (c < 0x386 || c > 0x4FF) {
            return symbol(before, c, after) + 2;
        }
        char small = Character.toLowerCase(c);
        int own = letters.indexOf(small) >= 0 ? 4 : small <= 'я' ? 7 : COMMON;
        boolean inWord = before >= 0x386 && before <= 0x4FF;
        int capital = c == small ? 0 : inWord && Character.isLowerCase(before) ? COMMON : 2;
        int alone = !inWord && after < 0x80 ? 4 : 0;
        return own + capital + alone + (isAsciiLetter(before) || isAsciiLetter(after) ? COMMON : 0);
    }

    private static int symbol(char before, char c, char after) {
        if (c == 0xA0 || c == '’') {
            return before == '«' || after == '»' ? 0 : 5;
        }
        int crowded = before >= 0x80 && before != 0xA0 ? 4 : 0;
        if ("´–—…·×".indexOf(c) >= 0) {
            return 6 + crowded;
        }
        boolean inWord = Character.isLetter(before) && Character.isLetter(after);
        return crowded + (inWord ? UNHEARD_OF : "‘“”„«»°²³µ±½¼¾©®™€£§•¿¡ºª÷№".indexOf(c) >= 0 ? 7 : RARE);
    }

    private static boolean isAsciiLetter(char c) {
        return c < 0x80 && Character.isLetter(c);
    }
}
