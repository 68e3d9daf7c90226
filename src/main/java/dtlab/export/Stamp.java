package dtlab.export;

import dtlab.text.Lang;

/**
 * What a still says about itself.
 *
 * @param experiment the YAML of the experiment that it shows
 */
public record Stamp(String title, String description, Lang lang, String experiment) {}
