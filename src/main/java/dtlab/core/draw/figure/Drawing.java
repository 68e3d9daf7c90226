package dtlab.core.draw.figure;

import dtlab.core.draw.surface.Surface;
import java.util.function.Consumer;

/** A picture that can be painted on any surface, in units that each format scales to its own size. */
public record Drawing(double width, double height, Consumer<Surface> painter) {}
