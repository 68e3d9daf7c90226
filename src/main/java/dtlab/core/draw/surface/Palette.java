package dtlab.core.draw.surface;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Colours by role, as ARGB. Text colours have WCAG AA contrast on {@code panel} and {@code page}; lane colours follow
 * Okabe and Ito's colour-blind-safe hues, darkened or lightened to stand out from the panel.
 */
public record Palette(
        int page,
        int panel,
        int grid,
        int solid,
        int muted,
        int ink,
        int accent,
        int good,
        int bad,
        int caution,
        int sky,
        int ground,
        int onGround,
        List<Integer> lanes) {
    public static final Palette LIGHT = new Palette(
            0xFFEDF0F4,
            0xFFFFFFFF,
            0xFFD5DBE2,
            0xFF7D8793,
            0xFF535C66,
            0xFF1B2026,
            0xFF0860C4,
            0xFF14702F,
            0xFFC41E2B,
            0xFF855400,
            0xFFF1F6FE,
            0xFF48505E,
            0xFFFFFFFF,
            List.of(0xFFC8500A, 0xFF0B62B8, 0xFFA8478A, 0xFF00805E, 0xFF946800, 0xFF5B4BC4, 0xFF157F9C, 0xFF3F464E));

    public static final Palette DARK = new Palette(
            0xFF0D1117,
            0xFF1A2029,
            0xFF39424E,
            0xFF788493,
            0xFFA9B4C0,
            0xFFEFF3F7,
            0xFF6CB6FF,
            0xFF5FD47A,
            0xFFFF8585,
            0xFFF0C04A,
            0xFF141B27,
            0xFF46505E,
            0xFFEFF3F7,
            List.of(0xFFFF9147, 0xFF58A6FF, 0xFFE893C8, 0xFF3FCF9E, 0xFFF0D24A, 0xFFAA9CFF, 0xFF62D6F0, 0xFFD0D7DE));

    /** For print without colour, where the markers tell the lanes apart. */
    public static final Palette GREYSCALE = new Palette(
            0xFFF0F0F0,
            0xFFFFFFFF,
            0xFFD8D8D8,
            0xFF868686,
            0xFF555555,
            0xFF111111,
            0xFF000000,
            0xFF555555,
            0xFF000000,
            0xFF555555,
            0xFFF7F7F7,
            0xFF555555,
            0xFFFFFFFF,
            List.of(0xFF222222, 0xFF737373, 0xFF484848, 0xFF606060));

    /** The colours that a style sheet needs for its controls to match the pictures, by name. */
    public Map<String, Integer> roles() {
        var roles = new LinkedHashMap<>(
                Map.of("page", page, "panel", panel, "grid", grid, "solid", solid, "ink", ink, "muted", muted));
        Map.of("accent", accent, "good", good, "bad", bad, "caution", caution).forEach((name, colour) -> {
            roles.put(name, colour);
            roles.put(name + "-wash", wash(colour));
        });
        return roles;
    }

    public int lane(int index) {
        return lanes.get(index % lanes.size());
    }

    /** A background with a hint of a colour, on which all text can still be read. */
    public int wash(int colour) {
        return tint(colour, 0.15);
    }

    /** The palest form of a colour that still has 3:1 against the panel, for marks that must not shout. */
    public int soft(int colour) {
        return tint(colour, 0.78);
    }

    /** A solid colour that lies a share of the way from the panel to the given one. Blending is slow to paint. */
    public int tint(int colour, double share) {
        return mix(panel, colour, share);
    }

    /** The same for something drawn on a stage's sky. */
    public int onSky(int colour, double share) {
        return mix(sky, colour, share);
    }

    /** The solid colour that lies a share of the way from a background to a colour. */
    public static int mix(int background, int colour, double share) {
        int mixed = 0xFF000000;
        for (int shift = 0; shift < 24; shift += 8) {
            int from = background >> shift & 0xFF;
            mixed |= (int) Math.round(from + ((colour >> shift & 0xFF) - from) * share) << shift;
        }
        return mixed;
    }
}
